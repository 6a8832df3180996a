#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What every function of the API is given, and how it reports back. All text is UTF-8.
namespace facetry {

/// The library's version, such as `0.2.0`.
std::string_view version();

/// A fault in the input or the options. Its message names the file, the row and the remedy. An option or a
/// function that a message names stands in backticks.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A table, given as a file or as rows in memory. Both are read by the same rules.
struct TableInput {
  using Rows = std::vector<std::vector<std::string>>;

  TableInput() = default;
  /// A file in any format that docs/files.md lists, or `-` for standard input.
  TableInput(std::filesystem::path file) : path(std::move(file)) {}
  TableInput(const std::string& file) : path(file) {}
  TableInput(const char* file) : path(file) {}
  /// Rows in memory, of which the first is the header. Messages call the table by its `name`.
  TableInput(const std::string& name, Rows header_and_rows)
      : path(name), rows(std::make_shared<const Rows>(std::move(header_and_rows))) {}

  std::filesystem::path path;
  std::shared_ptr<const Rows> rows;  ///< The rows are null if the table is a file.
};

/// The character encoding of the text files that are not UTF-8.
class Encoding {
 public:
  /// The default encoding is UTF-8.
  Encoding() = default;
  /// Takes any name of an encoding, such as `cp1251`. Throws InputError if there is none of that name.
  explicit Encoding(const std::string& name);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_ = "utf-8";
};

inline constexpr std::size_t kPoolBelow = 5;

/// The listings and the taxonomy. For anything that is left out, a project keeps what it was given before.
struct Input {
  std::vector<TableInput> listings = {};  ///< A path may also be a folder of tables.
  std::optional<TableInput> taxonomy = {};
  std::string category = {};  ///< Limits the command to this category and those below it.
  /// A category with fewer listings is searched together with its siblings. The default is kPoolBelow.
  std::optional<std::size_t> pool_below = {};
  /// Whether columns such as `brand` give known values. By default they do while there is no taxonomy.
  std::optional<bool> feed_taxonomy = {};
  Encoding encoding = {};

  // A column that is not named here is found by its usual names.
  std::optional<std::string> title_column = {};
  std::optional<std::string> description_column = {};
  std::optional<std::string> category_column = {};
  std::optional<std::string> id_column = {};
  std::optional<std::string> price_column = {};
  std::optional<std::string> seller_column = {};
  std::vector<std::string> attribute_column = {};  ///< Further columns that hold known values of a type.
};

/// Which pretrained word vectors to use.
struct VectorChoice {
  bool is_used = true;
  /// A model's folder, or a fastText file. An empty path stands for the model that facetry-fetch-model
  /// fetches.
  std::filesystem::path path = {};

  auto operator<=>(const VectorChoice&) const = default;
};

/// Where the chosen vectors are. The result is empty if none are chosen, or if the model has not been
/// fetched.
std::optional<std::filesystem::path> path_of(const VectorChoice& vectors);

/// How one table was read, so that the user can check it.
struct Source {
  std::filesystem::path path;
  std::string sha256;
  std::string format;
  std::size_t rows_used = 0;
  std::vector<std::pair<std::string, std::string>>
      columns;  ///< Each used column's role, and its name in the table.
  std::vector<std::string> unused_columns;
  std::vector<std::string> notes;  ///< Warnings about what was skipped or repaired.
};

enum class Severity : bool { note, warning };

/// How a command runs, and how it tells its caller what is happening. The library itself prints nothing. It
/// calls these functions from one thread at a time.
struct RunOptions {
  int threads = 0;  ///< 0 uses every core. The number of threads never changes a result.
  std::function<void(Severity, const std::string&)> on_message = [](Severity, const std::string&) {};
  /// Called for each table that has been read.
  std::function<void(const Source&)> on_source = [](const Source&) {};
  /// Called with the number of categories that are done, and the number of all.
  std::function<void(std::size_t, std::size_t)> on_progress = [](std::size_t, std::size_t) {};
};

/// A listing as it was read. Its text has no markup and no contact details, and has a line break wherever the
/// markup kept two things apart.
struct Listing {
  std::string id;  ///< The listing's own id, or else its file and row: `feed.csv:17`.
  std::string title;
  std::string description;
  std::string price = {};  ///< The price as it was written.
  std::string seller = {};
  std::string brand = {};  ///< The brand, if the feed has a column for it.
};

/// A value that the taxonomy has.
struct KnownValue {
  std::string text;
  std::vector<std::string> synonyms;
  std::string id = {};  ///< The value's id in the user's taxonomy, if it has one.

  bool operator==(const KnownValue&) const = default;
};

/// Which additions an attribute type takes.
enum class Policy : std::uint8_t {
  open,     ///< The type takes new values and synonyms.
  closed,   ///< The type takes only synonyms.
  numeric,  ///< The type takes patterns, such as a number and "MP".
  ignored,  ///< The type takes no additions.
};

inline constexpr std::array<std::string_view, 4> kPolicyNames{"open", "closed", "numeric", "ignored"};

struct AttributeType {
  std::string name;
  std::vector<KnownValue> values;
  Policy policy = Policy::open;
  std::string id = {};
};

/// Small categories that are searched together, under their parent's name.
struct Pool {
  std::string name;
  std::vector<std::string> members;
};

/// Returns a category's name for use in a message, with a placeholder if the name is empty.
std::string_view display_name(std::string_view category);

struct CheckedCategory {
  std::string name;
  std::size_t listings = 0;
  Listing first;
  std::vector<AttributeType> types;
};

struct InputCheck {
  std::vector<Source> sources;
  std::vector<std::string> notes;
  std::vector<Pool> pools;
  std::vector<CheckedCategory> categories;
};

/// Shows how the input is read, and writes nothing.
InputCheck check_input(const Input& input);

}  // namespace facetry
