#include "tools/cli/options.h"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <limits>

namespace facetry {
namespace {

constexpr int kMostThreads = 1024;

// CLI::Range lets "nan" through, and does not say that a value is no number.
template <typename Number>
CLI::Validator number_between(Number lowest, Number highest) {
  const auto problem_with = [=](const std::string& text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool valid = error == std::errc() && *end == '\0' && number >= lowest && number <= highest;
    return valid ? std::string()
                 : fmt::format("\"{}\" is not a {} from {} to {}", text,
                               std::is_integral_v<Number> ? "whole number" : "number", lowest, highest);
  };
  return {problem_with, ""};
}

/// The word `default` stands for the file that ships with facetry or that set-up has fetched.
std::filesystem::path path_or_default(const std::string& text) { return text == "default" ? "" : text; }

void add_input_options(CLI::App& command, Input& input) {
  command
      .add_option_function<std::vector<std::string>>(
          "--listings",
          [&input](const std::vector<std::string>& files) {
            input.listings.assign(files.begin(), files.end());
          },
          "Listings with a title column: CSV, TSV, xlsx, JSON or XML files, folders of them, or - for "
          "standard input")
      ->type_name("FILE");
  add_table_option(
      command, "--taxonomy", [&input](TableInput table) { input.taxonomy = std::move(table); },
      "The known values: a table of category, attribute_type and value, or with a column for each type");
  add_category_option(command, input.category);
  add_encoding_option(command, input.encoding);
  command
      .add_flag_function(
          "--feed-taxonomy,!--no-feed-taxonomy",
          [&input](std::int64_t count) { input.feed_taxonomy = count > 0; },
          "Whether columns such as brand give known values. By default they do while there is no taxonomy")
      ->needs("--listings");

  const auto add_column = [&](std::string_view role, std::optional<std::string>& name) {
    command
        .add_option(fmt::format("--{}-column", role), name,
                    fmt::format("Name of the listings' {} column", role))
        ->type_name("NAME")
        ->group("Columns with unusual names");
  };
  add_column("title", input.title_column);
  add_column("description", input.description_column);
  add_column("category", input.category_column);
  add_column("id", input.id_column);
  add_column("price", input.price_column);
  add_column("seller", input.seller_column);
  command
      .add_option("--attribute-column", input.attribute_column,
                  "Further columns that hold known values of a type")
      ->type_name("NAME")
      ->group("Columns with unusual names");
}

}  // namespace

void add_encoding_option(CLI::App& command, Encoding& encoding) {
  const auto set_encoding = [&encoding](const std::string& name) {
    try {
      encoding = Encoding(name);
    } catch (const InputError& error) {
      throw CLI::ValidationError("--encoding", error.what());
    }
  };
  command
      .add_option_function<std::string>("--encoding", set_encoding,
                                        "Encoding of the text files that are not UTF-8, such as windows-1252")
      ->type_name("NAME");
}

CLI::Option* add_table_option(CLI::App& command, const std::string& name,
                              const std::function<void(TableInput)>& take, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [take](const std::string& file) { take(file); }, help)
      ->type_name("FILE");
}

CLI::Option* add_share_option(CLI::App& command, const std::string& name, std::optional<float>& share,
                              float default_share, const std::string& help) {
  return command.add_option(name, share, help)
      ->check(number_between(0.0, 1.0))
      ->default_str(fmt::to_string(default_share));
}

void add_category_option(CLI::App& command, std::string& category) {
  command.add_option("--category", category, "Limit the command to this category and those below it")
      ->type_name("PATH");
}

void add_discovery_options(CLI::App& command, DiscoverOptions& options) {
  options.returns_rows = false;
  add_input_options(command, options.input);
  command
      .add_option("--pool-below", options.input.pool_below,
                  "Categories with fewer listings than this are pooled under their parent")
      ->check(number_between(0, 1'000'000))
      ->default_str(fmt::to_string(kPoolBelow));
  const auto set_method = [&options](const std::string& name) {
    options.method = name == "published" ? Method::published : Method::default_method;
  };
  command
      .add_option_function<std::string>("--method", set_method,
                                        "Use facetry's own method, or the published recipe")
      ->type_name("NAME")
      ->check(CLI::IsMember({"default", "published"}));
  command.add_option("--percentile", options.percentile, "A confident row scores above this percentile")
      ->check(number_between(0.0, 100.0))
      ->default_str(fmt::to_string(kPercentile));
  add_share_option(command, "--precision", options.precision, kPrecision,
                   "The share of confident rows that should be right");
  command
      .add_option("--seed", options.seed, "Seed of the random numbers. The same seed gives the same reports")
      ->check(number_between<std::uint32_t>(0, std::numeric_limits<std::uint32_t>::max()))
      ->default_str("0");
  command
      .add_option_function<std::string>(
          "--link-model", [&options](const std::string& text) { options.link_model = path_or_default(text); },
          "Link model to use: a file from `facetry train`, or `default` for the shipped one")
      ->type_name("FILE");
  add_vector_options(command, options.vectors);
}

void add_vector_options(CLI::App& command, std::optional<VectorChoice>& vectors) {
  CLI::Option* const named = command.add_option_function<std::string>(
      "--vectors",
      [&vectors](const std::string& text) {
        vectors = {true, path_or_default(text)};
      },
      "Pretrained vectors: a model's folder, a fastText .vec or .bin file, or `default` for the fetched "
      "model");
  named->type_name("PATH");
  command
      .add_flag_callback(
          "--no-vectors", [&vectors] { vectors = VectorChoice{false}; }, "Use no pretrained vectors")
      ->excludes(named);
}

void add_tagging_options(CLI::App& command, TaggingOptions& options) {
  options.returns_rows = false;
  add_input_options(command, options.input);
  command.add_option("--out", options.project, "The project folder")->type_name("DIR")->required();
  CLI::Option* labelled = add_table_option(
      command, "--labelled", [&options](TableInput table) { options.labelled = std::move(table); },
      "Labelled titles: a table of category, title, attribute_type and value");
  CLI::Option* retrain =
      command.add_flag("--retrain", options.retrain, "Learn each model anew, even if nothing has changed");
  command
      .add_option("--model", options.model,
                  "Learn nothing, and use the models that are saved in this project folder")
      ->type_name("DIR")
      ->excludes(labelled, retrain, command.get_option("--taxonomy"));
  add_vector_options(command, options.vectors);
}

void add_rules_option(CLI::App& command, std::optional<std::filesystem::path>& rules) {
  command
      .add_option_function<std::string>(
          "--rules", [&rules](const std::string& text) { rules = path_or_default(text); },
          "Word rules for audiences: a table of phrase and audience, or `default` for "
          "share/facetry/audience_rules.csv")
      ->type_name("FILE");
}

void add_threads_option(CLI::App& command, int& threads) {
  command.add_option("--threads", threads, "How many cores to use. The default is all of them")
      ->check(number_between(1, kMostThreads));
}

void add_project_option(CLI::App& command, std::filesystem::path& folder) {
  command.add_option("DIR", folder, "The project folder, as given to --out")->type_name("")->required();
}

}  // namespace facetry
