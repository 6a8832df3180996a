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
      ->type_name("FILE")
      ->required();
  command
      .add_option("--taxonomy", input.taxonomy,
                  "A table of category, attribute_type and value, or with a column for each type")
      ->type_name("FILE");
  command.add_option("--category", input.subtree, "Only this category and those below it")->type_name("PATH");
  add_encoding_option(command, input.encoding);
  command.add_flag_function(
      "--feed-taxonomy,!--no-feed-taxonomy",
      [&input](std::int64_t count) { input.feed_taxonomy = count > 0; },
      "Take known values from columns such as brand. The default is to, if there is no taxonomy");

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

void add_catalog_options(CLI::App& command, CatalogInput& input) {
  add_feed_options(command, input);
  command
      .add_option("--pool-below", input.pool_below,
                  "Categories with fewer listings are pooled under their parent")
      ->check(number_between(0, 1'000'000))
      ->capture_default_str();
}

void add_discovery_options(CLI::App& command, DiscoveryOptions& options) {
  const std::string published(method_name(Method::published));
  const auto set_method = [&options, published](const std::string& name) {
    options.method = name == published ? Method::published : Method::mended;
  };
  command.add_option_function<std::string>("--method", set_method, "Our method, or the published recipe")
      ->type_name("NAME")
      ->check(CLI::IsMember({std::string(method_name(Method::mended)), published}));
  command.add_option("--percentile", options.percentile, "A confident row scores above this percentile")
      ->check(number_between(0.0, 100.0))
      ->capture_default_str();
  add_share_option(command, "--precision", options.precision,
                   "The share of confident rows that should be right");
  command.add_option("--seed", options.seed, "The same seed gives the same reports")
      ->check(number_between<std::uint32_t>(0, std::numeric_limits<std::uint32_t>::max()))
      ->capture_default_str();
}

void add_vector_options(CLI::App& command, std::optional<std::filesystem::path>& vectors) {
  vectors = fetched_vectors();
  CLI::Option* const named = command.add_option_function<std::string>(
      "--vectors", [&vectors](const std::string& path) { vectors = path; },
      "Pretrained vectors: a model's folder, or a fastText .vec or .bin file");
  named->type_name("PATH");
  command
      .add_flag_callback(
          "--no-vectors", [&vectors] { vectors.reset(); }, "Use no pretrained vectors")
      ->excludes(named);
}

void add_resource_options(CLI::App& command, ResourcePaths& paths) {
  paths.link_model = shipped_link_model();
  command
      .add_option("--link-model", paths.link_model,
                  "A model from `facetry train`, in place of the shipped one")
      ->type_name("FILE");
  add_vector_options(command, paths.pretrained);
}

void add_rules_option(CLI::App& command, std::filesystem::path& rules) {
  rules = shipped_file("audience_rules.csv");
  command
      .add_option("--rules", rules, "A table of phrase and audience, such as an edited copy of the default")
      ->type_name("FILE")
      ->capture_default_str();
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

std::string_view method_name(Method method) { return method == Method::published ? "published" : "default"; }

}  // namespace facetry
