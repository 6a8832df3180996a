#include "tools/cli/options.h"

#include <fmt/format.h>
#include <pwd.h>
#include <tbb/info.h>
#include <unistd.h>

#include <charconv>
#include <filesystem>
#include <limits>

#include "catalog/input_error.h"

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
                                        "That of the text files that are not UTF-8, such as windows-1252")
      ->type_name("NAME");
}

void add_feed_options(CLI::App& command, CatalogInput& input) {
  command
      .add_option(
          "--listings", input.listings,
          "CSV, TSV, xlsx, JSON or XML files with a title column, folders of them, or - for standard input")
      ->type_name("FILE");
  command
      .add_option("--taxonomy", input.taxonomy,
                  "A table of category, attribute_type and value, or with a column for each type")
      ->type_name("FILE");
  command.add_option("--category", input.subtree, "Only this category and those below it")->type_name("PATH");
  add_encoding_option(command, input.encoding);
  command
      .add_flag_function(
          "--feed-taxonomy,!--no-feed-taxonomy",
          [&input](std::int64_t count) { input.feed_taxonomy = count > 0; },
          "Take known values from columns such as brand. The default is to, if there is no taxonomy")
      ->needs("--listings");

  const auto add_column = [&](std::string_view role, std::optional<std::string>& name) {
    command.add_option(fmt::format("--{}-column", role), name, fmt::format("The listings' {} column", role))
        ->type_name("NAME")
        ->group("Columns with unusual names");
  };
  add_column("title", input.columns.title);
  add_column("description", input.columns.description);
  add_column("category", input.columns.category);
  add_column("id", input.columns.id);
  add_column("price", input.columns.price);
  add_column("seller", input.columns.seller);
  command
      .add_option("--attribute-column", input.columns.attributes, "Columns that hold known values of a type")
      ->type_name("NAME")
      ->group("Columns with unusual names");
}

void add_share_option(CLI::App& command, const std::string& name, float& share, const std::string& help) {
  command.add_option(name, share, help)->check(number_between(0.0, 1.0))->capture_default_str();
}

void add_share_option(CLI::App& command, const std::string& name, std::optional<float>& share,
                      float default_share, const std::string& help) {
  command.add_option(name, share, help)
      ->check(number_between(0.0, 1.0))
      ->default_str(fmt::to_string(default_share));
}

void add_catalog_options(CLI::App& command, CatalogInput& input) {
  add_feed_options(command, input);
  command
      .add_option("--pool-below", input.pool_below,
                  "Categories with fewer listings are pooled under their parent")
      ->check(number_between(0, 1'000'000))
      ->default_str(fmt::to_string(kPoolBelow));
}

void add_discovery_options(CLI::App& command, DiscoverOptions& options) {
  const DiscoveryOptions defaults;
  const auto set_method = [&options](const std::string& name) {
    options.method = name == "published" ? Method::published : Method::mended;
  };
  command.add_option_function<std::string>("--method", set_method, "Our method, or the published recipe")
      ->type_name("NAME")
      ->check(CLI::IsMember({"default", "published"}));
  command.add_option("--percentile", options.percentile, "A confident row scores above this percentile")
      ->check(number_between(0.0, 100.0))
      ->default_str(fmt::to_string(defaults.percentile));
  add_share_option(command, "--precision", options.precision, defaults.precision,
                   "The share of confident rows that should be right");
  command.add_option("--seed", options.seed, "The same seed gives the same reports")
      ->check(number_between<std::uint32_t>(0, std::numeric_limits<std::uint32_t>::max()))
      ->default_str(fmt::to_string(defaults.seed));
  command
      .add_option_function<std::string>(
          "--link-model", [&options](const std::string& text) { options.link_model = path_or_default(text); },
          "A model from `facetry train`, or `default` for the shipped one")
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
  add_feed_options(command, options.input);
  command.add_option("--out", options.project, "The project folder")->type_name("DIR")->required();
  CLI::Option* labelled =
      command
          .add_option("--labelled", options.labelled, "A table of category, title, attribute_type and value")
          ->type_name("FILE");
  CLI::Option* retrain = command.add_flag("--retrain", options.must_retrain,
                                          "Learn each model anew, even if nothing has changed");
  command
      .add_option("--model", options.saved_models,
                  "Learn nothing, and use the models that are saved in this project folder")
      ->type_name("DIR")
      ->excludes(labelled, retrain, command.get_option("--taxonomy"));
  add_vector_options(command, options.vectors);
}

void add_rules_option(CLI::App& command, std::optional<std::filesystem::path>& rules) {
  command
      .add_option_function<std::string>(
          "--rules", [&rules](const std::string& text) { rules = path_or_default(text); },
          "A table of phrase and audience, or `default` for share/facetry/audience_rules.csv")
      ->type_name("FILE");
}

void add_threads_option(CLI::App& command, int& threads) {
  threads = tbb::info::default_concurrency();
  command.add_option("--threads", threads, "How many cores to use")
      ->check(number_between(1, kMostThreads))
      ->capture_default_str();
}

void add_project_option(CLI::App& command, std::filesystem::path& folder) {
  command.add_option("DIR", folder, "The folder that `facetry discover --out` wrote")
      ->type_name("")
      ->required();
}

std::string login_name() {
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_name : "unknown";
}

}  // namespace facetry
