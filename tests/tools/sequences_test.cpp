#include "tests/tools/market_program.h"

namespace facetry {
namespace {

/// Random commands on one folder, and what its state should be after them. The parameter is the seed.
class Sequences : public MarketProgram, public testing::WithParamInterface<int> {
 protected:
  void give_inputs() {
    const std::string branch = pick({"", "Baby", "Toys"});
    std::string command = pick({"discover", "discover", "tag", "tag", "offers"}) + " --out out";
    if (!branch.empty()) command += " --category " + branch;
    for (const auto& [name, months] : {std::pair("listings", &listings), std::pair("taxonomy", &taxonomy)}) {
      if (random.below(3) == 0) continue;
      const int month = random.below(3);
      command += fmt::format(" --{0} {0}{1}.csv", name, month);
      for (auto& [each, its_month] : *months) {
        if (branch.empty() || each == branch) its_month = month;
      }
    }
    step(command);
  }

  void give_answers() {
    const std::string sheet = fmt::format("round{}.csv", steps.size());
    step("round out --size 4 --strategy top --sheet " + sheet);
    if (!exists(at(sheet))) return;
    std::vector<Texts> rows{{"id", "verdict", "applies_to"}};
    const Texts categories = cells_of(at(sheet), "category");
    for (std::size_t i = 0; const std::string& id : cells_of(at(sheet), "id"))
      rows.push_back({id, pick({"yes", "yes", "no"}), pick({"", "", categories[i++].substr(0, 4)})});
    folder.write(sheet, csv_file(rows));
    step(fmt::format("label out {} --by {}", sheet, pick({"first", "second"})));
  }

  void remap() {
    const std::string now = taxonomy.at("Toys") == 2 ? "Ratio" : "Scale";
    folder.write("remap.csv", fmt::format("category,attribute_type,new_attribute_type\nToys,{},{}\n",
                                          now == "Ratio" ? "Scale" : "Ratio", now));
    step("answers out --remap remap.csv");
  }

  /// The copy has new file times, and may lack the cache.
  void copy_folder() {
    steps.emplace_back("(a copy)");
    rename(at("out"), at("old"));
    copy(at("old"), at("out"), std::filesystem::copy_options::recursive);
    remove_all(at("old"));
    if (random.below(2) == 0) remove_all(at("out/cache"));
  }

  void step(const std::string& command) { succeed(steps.emplace_back(command)); }

  std::string pick(const Texts& choices) { return choices[random.below(choices.size())]; }

  Random random{static_cast<std::uint64_t>(GetParam())};
  Months listings = all_in(0);
  Months taxonomy = all_in(0);
  Texts steps;
};

TEST_P(Sequences, LeaveAFolderThatShowsWhatAFreshOneWould) {
  start("out");
  give_answers();
  for (int turn = 0; turn < 7; ++turn) {
    const auto kind = random.below(8);
    if (kind < 4) give_inputs();
    if (kind == 4 || kind == 5) give_answers();
    if (kind == 6) remap();
    if (kind == 7) copy_folder();
  }
  SCOPED_TRACE(fmt::to_string(fmt::join(steps, "\n")));
  expect_as_fresh(listings, taxonomy);
}

int sequences_wanted() {
  const char* number = std::getenv("SEQUENCES");
  return number != nullptr ? std::atoi(number) : 6;
}

INSTANTIATE_TEST_SUITE_P(Random, Sequences, testing::Range(0, sequences_wanted()));

}  // namespace
}  // namespace facetry
