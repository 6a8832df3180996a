#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "facetry/training.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

constexpr int kRowsRead = 10;  // How many rows of a list a person is assumed to read.
constexpr int kMissesNamed = 3;
constexpr std::size_t kFewHidden = 30;
constexpr std::string_view kRecoveryRow = "  {:<24} {:>6} {:>9} {:>11} {:>11} {:>9}  {}";

constexpr std::string_view kHowToRead = R"(
How to read this
  A rank is a place in the type's list of proposals, not counting other hidden values. Right values that your
  taxonomy lacks do count against it, and swell the clusters, so the lists are better than they look here.
  But the values that you know are usually commoner than those that you lack, and so easier to find.
  This shows what is found, not how many proposals are wrong. For that, read the top of proposed_values.csv.
)";

struct RecoveryTally {
  std::size_t hidden = 0;
  std::vector<int> ranks;
  std::size_t early = 0;
  std::size_t confident = 0;
  std::size_t mistaken = 0;

  void add(const KnownTypeRecovery& type) {
    for (const ValueRecovery& value : type.values) {
      ++hidden;
      if (value.rank) ranks.push_back(*value.rank);
      if (value.rank && *value.rank <= kRowsRead) ++early;
      if (value.is_confident) ++confident;
      if (value.mistaken_for) ++mistaken;
    }
    std::ranges::sort(ranks);
  }

  void print_row(std::string_view name, std::string_view misses) const {
    const std::string median = ranks.empty() ? "-" : std::to_string(ranks[ranks.size() / 2]);
    const std::string row =
        fmt::format(kRecoveryRow, name, hidden, ranks.size(), early, median, confident, misses);
    fmt::print("{}\n", row.substr(0, row.find_last_not_of(' ') + 1));
  }

  [[nodiscard]] std::string share(std::size_t count) const {
    return fmt::format("{} ({:.0f}%)", count,
                       100.0 * static_cast<double>(count) / static_cast<double>(hidden));
  }

  [[nodiscard]] std::string_view advice() const {
    if (hidden < kFewHidden) return "That is too few to judge by: run again with another --seed.";
    if (4 * early >= 3 * hidden) return "Reading the top of each list should find most of what you lack.";
    if (2 * ranks.size() >= hidden)
      return "Much of what you lack is in the lists, but read well past the top.";
    return "Expect the lists to miss much of what you lack. More listings and known values help most.";
  }
};

bool came_back(const HiddenTypeRecovery& type) {
  return type.together >= 2 && 2 * type.together >= type.values && type.cluster <= kRowsRead;
}

std::string describe_misses(const KnownTypeRecovery& type) {
  std::vector<std::string> misses;
  for (const ValueRecovery& value : type.values) {
    if (value.rank) continue;
    misses.push_back(value.mistaken_for ? fmt::format("{} (under {})", value.value, *value.mistaken_for)
                                        : value.value);
  }
  return fmt::format("{}{}", fmt::join(misses | std::views::take(kMissesNamed), ", "),
                     misses.size() > kMissesNamed ? ", ..." : "");
}

void print_recovery(const Recovery& recovery) {
  for (const std::string& note : recovery.notes) fmt::print("  {}\n", note);
  if (!recovery.known_types.empty()) {
    fmt::print("{}\n",
               fmt::format(kRecoveryRow, "Values of", "hidden", "came back",
                           fmt::format("in first {}", kRowsRead), "median rank", "confident", "missed"));
    RecoveryTally all;
    for (const KnownTypeRecovery& type : recovery.known_types) {
      RecoveryTally one;
      one.add(type);
      one.print_row(type.type, describe_misses(type));
      all.add(type);
    }
    if (recovery.known_types.size() > 1) all.print_row("(all types)", "");
  }
  for (const HiddenTypeRecovery& type : recovery.hidden_types) {
    fmt::print("  Hidden type {}: {} of its {} values", type.type,
               type.together > 0 ? std::to_string(type.together) : "none", type.values);
    if (type.together == 0) {
      fmt::print(" in any cluster.\n");
    } else {
      fmt::print(" in cluster {}, which has {}.\n", type.cluster, counted(type.cluster_size, "row", "rows"));
    }
  }
}

void print_overall(std::span<const CategoryRecovery> categories) {
  RecoveryTally values;
  std::size_t types = 0;
  std::size_t types_back = 0;
  for (const CategoryRecovery& category : categories) {
    const Recovery& recovery = category.recovery;
    for (const KnownTypeRecovery& type : recovery.known_types) values.add(type);
    types += recovery.hidden_types.size();
    types_back += std::ranges::count_if(recovery.hidden_types, came_back);
  }
  if (values.hidden == 0 && types == 0) {
    fmt::print("Nothing was measured.\n");
    return;
  }
  fmt::print("In all\n");
  if (values.hidden > 0) {
    fmt::print("  Of {}, {} came back under the right type, and {} in its first {} rows.\n",
               counted(values.hidden, "hidden value", "hidden values"), values.share(values.ranks.size()),
               values.share(values.early), kRowsRead);
    fmt::print("  {}\n  Marked confident: {} under the right type, and {} under a wrong one.\n",
               values.advice(), values.share(values.confident), values.share(values.mistaken));
  }
  if (types > 0) {
    fmt::print("  Of {}, {} came back with at least half of the values in one of the first {} clusters.\n",
               counted(types, "hidden type", "hidden types"), types_back, kRowsRead);
  }
  fmt::print(kHowToRead);
}

ExitStatus run_eval(const CommandRequest<EvalOptions>& request) {
  ExitStatus status = ExitStatus::done;
  const std::vector<CategoryRecovery> categories = evaluate(request.options, logged_run(request.threads));
  for (const auto& [category, listings, recovery, failure] : categories) {
    fmt::print("{}: {}\n", display_name(category), counted(listings, "listing", "listings"));
    if (failure) {
      fmt::print("  It failed: {}\n", *failure);
      status = ExitStatus::failed;
    }
    print_recovery(recovery);
    fmt::print("\n");
  }
  print_overall(categories);
  return status;
}

Action define_eval(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<EvalOptions>>();
  EvalOptions& options = request->options;
  add_discovery_options(command, options.discovery);
  for (const char* name : {"--listings", "--taxonomy"}) command.get_option(name)->required();
  const auto add_percent = [&](const std::string& name, int& percent, const std::string& help) {
    command.add_option(name, percent, help)->check(CLI::Range(0, 100))->capture_default_str();
  };
  add_percent("--hide-values", options.hide_values, "The percentage of each type's values to hide");
  add_percent("--hide-types", options.hide_types, "The percentage of the types to hide whole");
  add_threads_option(command, request->threads);
  return [request] { return run_eval(*request); };
}

const CommandRegistration kEvalCommand("eval", {"Hide part of your taxonomy, and measure how much comes back",
                                                define_eval});

}  // namespace
}  // namespace facetry
