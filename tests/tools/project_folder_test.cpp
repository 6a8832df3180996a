#include "tests/tools/market_program.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

using ProjectFolder = MarketProgram;

TEST_F(ProjectFolder, NeverReplacesAFileThatIsNotOurs) {
  const std::map<std::string, Texts> outputs{
      {"discover", {"report.html", "run.json", "proposed_values.csv", "new_types.csv", "synonyms.csv"}},
      {"tag --format jsonl,columns,conll",
       {"mentions.csv", "mentions.jsonl", "mentions.conll", "attributes.csv", "search.db"}},
      {"offers", {"offer_groups.csv"}},
      {"audience", {"product_audience.csv"}}};
  for (const auto& [command, names] : outputs) {
    for (const std::string& name : names) {
      folder.write(name, "my work");
      EXPECT_THAT(run(command + " --no-vectors --listings listings0.csv --out ."),
                  FieldsAre(2, "", HasSubstr(name)));
      EXPECT_EQ(read_file(at(name)), "my work");
      remove(at(name));
    }
  }
}

TEST_F(ProjectFolder, NeverRemovesAnInputOrAnotherFileOfOurNames) {
  const std::string taxonomy = read_file(at("taxonomy0.csv"));
  for (const char* name : {"attributes.csv", "search.db", "customer_interest.csv"})
    folder.write(name, taxonomy);
  succeed("tag --no-vectors --no-index --listings listings0.csv --taxonomy attributes.csv --out .");
  succeed("audience --out .");
  for (const char* name : {"attributes.csv", "search.db", "customer_interest.csv"})
    EXPECT_EQ(read_file(at(name)), taxonomy) << name;

  succeed("tag --no-vectors --listings listings0.csv --format columns --out out");
  EXPECT_THAT(run("tag --listings out/attributes.csv --format csv --out out"),
              FieldsAre(2, "", HasSubstr("is an input")));
}

TEST_F(ProjectFolder, KeepsACopyOfAnyOutputThatWasEdited) {
  start("out");
  const std::string clean = read_file(at("out/mentions.csv"));
  folder.write("out/mentions.csv", clean + "checked\r\n");
  succeed("tag --out out");
  EXPECT_EQ(read_file(at("out/mentions.edited-1.csv")), clean + "checked\r\n");
  EXPECT_EQ(read_file(at("out/mentions.csv")), clean);

  folder.write("out/attributes.csv", read_file(at("out/attributes.csv")) + "checked\r\n");
  for (const char* format : {"csv", "columns"}) succeed(fmt::format("tag --out out --format {}", format));
  EXPECT_THAT(read_file(at("out/attributes.edited-1.csv")), HasSubstr("checked"));
}

TEST_F(ProjectFolder, WhatIsLeftOutStaysAsBefore) {
  succeed("discover --no-vectors --seed 3 --listings listings0.csv --taxonomy taxonomy0.csv --out out");
  const std::string taxonomy = exported("out");
  const std::string values = read_file(at("out") / kValuesReport);
  remove_all(at("out/cache"));
  EXPECT_THAT(succeed("discover --listings listings0.csv --out out").log, HasSubstr("seed 3"));
  EXPECT_EQ(exported("out"), taxonomy);
  EXPECT_EQ(read_file(at("out") / kValuesReport), values);
}

TEST_F(ProjectFolder, ACategoryChangesItsSubtreeAlone) {
  start("out");
  write_taxonomy("toys.csv", {{"Toys", 1}});
  succeed("discover --category Toys --taxonomy toys.csv --out out");
  EXPECT_THAT(succeed("tag --category Baby --listings listings1.csv --out out").log, HasSubstr("Learnt"));
  expect_as_fresh({{"Baby", 1}, {"Toys", 0}}, {{"Baby", 0}, {"Toys", 1}});
}

TEST_F(ProjectFolder, WhatATaxonomyAddsAboveTheCategoryHoldsInItAlone) {
  start("out");
  folder.write("more.csv", read_file(at("taxonomy0.csv")) + ",Drive,4WD,\r\n");
  succeed("discover --category Toys --taxonomy more.csv --out out");
  EXPECT_THAT(exported("out"), AllOf(HasSubstr("\nToys,Drive,4WD"), Not(HasSubstr("\n,Drive"))));
}

TEST_F(ProjectFolder, OffersAndAudiencesKeepTheOtherCategories) {
  for (const auto& [command, report] :
       {std::pair("offers", "offer_groups.csv"), std::pair("audience", "product_audience.csv")}) {
    succeed(fmt::format("{} --no-vectors --listings listings0.csv --out out", command));
    const std::string whole = read_file(at("out") / report);
    succeed(fmt::format("{} --listings listings0.csv --category Baby --out out", command));
    EXPECT_EQ(read_file(at("out") / report), whole);
  }
  EXPECT_THAT(succeed("tag --listings listings1.csv --out out").log,
              AllOf(HasSubstr("facetry offers --out out"), HasSubstr("facetry audience --out out")));
}

TEST_F(ProjectFolder, TagLearnsFromTheListingsInHand) {
  for (const char* options :
       {"listings0.csv --out out", "listings1.csv --out out", "listings1.csv --out fresh"})
    succeed(fmt::format("tag --no-vectors --taxonomy taxonomy0.csv --listings {}", options));
  EXPECT_EQ(read_file(at("out/mentions.csv")), read_file(at("fresh/mentions.csv")));
}

TEST_F(ProjectFolder, FileTimesDecideNothing) {
  start("out");
  succeed("tag --taxonomy taxonomy1.csv --out out");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(at("out")))
    last_write_time(entry, entry.path().filename() == "run.json"
                               ? entry.last_write_time() + std::chrono::hours(1)
                               : entry.last_write_time());
  succeed("tag --listings listings0.csv --out out");
  expect_as_fresh(all_in(0), all_in(1));
}

TEST_F(ProjectFolder, ARejectedBrandLeavesSearchTheBulkExportAndTheBuiltInType) {
  start("out");
  const auto is_found = [&] {
    return succeed("search out brand:zorbo --format csv").out.find("Prams") != std::string::npos;
  };
  answer("Baby//Prams", "Brand", "Zorbo", "yes");
  ASSERT_TRUE(is_found());
  EXPECT_THAT(answer("Baby//Prams", "Brand", "Zorbo", "no").log, HasSubstr("facetry tag --out out"));
  succeed("export out --format bulk --category Baby --to bulk.ndjson");
  EXPECT_THAT(read_file(at("bulk.ndjson")),
              Not(testing::ContainsRegex(R"re(("brand"|rand","value"):"Zorbo")re")));
  EXPECT_FALSE(is_found());
  EXPECT_THAT(read_file(at("out/mentions.csv")), Not(testing::ContainsRegex("Prams,[Bb]rand,Zorbo,")));
}

TEST_F(ProjectFolder, APoolsAnswersReachTheTagsAndStayWithAMemberThatLeavesIt) {
  start("out");
  answer("Toys", "Brand", "Zorbo", "yes");
  answer("Toys", "Colour", "Yellow", "no");
  succeed("tag --out out");
  EXPECT_THAT(read_file(at("out/mentions.csv")),
              AllOf(HasSubstr("Toys//Kites,Brand,Zorbo"), Not(HasSubstr("Toys//Kites,Colour,Yellow"))));

  EXPECT_THAT(succeed("discover --listings listings1.csv --out out").log, Not(HasSubstr("no longer match")));
  succeed("round out --size 500 --category Toys//Kites --sheet kites.csv");
  EXPECT_THAT(cells_of(at("kites.csv"), "value"), AllOf(Not(Contains("Zorbo")), Not(Contains("Yellow"))));
  succeed("round out --size 500 --category Toys//Karts --sheet karts.csv");
  EXPECT_THAT(cells_of(at("karts.csv"), "value"), Contains("Yellow"));
  EXPECT_THAT(exported("out"), HasSubstr("\nToys,Brand,Zorbo"));
  expect_as_fresh(all_in(1), all_in(0));
}

TEST_F(ProjectFolder, ACategorysAnswersFollowItIntoAPool) {
  start("out");
  answer("Toys//Karts", "Brand", "Zorbo", "yes");
  EXPECT_THAT(succeed("discover --listings listings2.csv --out out").log, Not(HasSubstr("no longer match")));
  succeed("round out --size 500 --category Toys//Karts --sheet pool.csv");
  EXPECT_THAT(cells_of(at("pool.csv"), "value"), Not(Contains("Zorbo")));
  EXPECT_THAT(exported("out"), AllOf(HasSubstr("\nToys//Karts,Brand,Zorbo"), Not(HasSubstr("\nToys,Brand"))));
}

TEST_F(ProjectFolder, APoolsLaterAnswersLeaveAFormerMemberAlone) {
  start("out", "listings2.csv");
  answer("Toys", "Brand", "Zorbo", "yes");
  write_listings("later.csv", all_in(0));  // Karts leaves the pool, which Kites and Boats keep up.
  succeed("discover --listings later.csv --out out");
  answer("Toys//Karts", "Colour", "Yellow", "no");
  answer("Toys", "Colour", "Yellow", "yes");
  EXPECT_THAT(read_file(at("out") / kValuesReport),
              AllOf(HasSubstr("Karts,Brand,Zorbo,,1.0000,accepted"), Not(HasSubstr("Karts,Colour,Yellow,"))));
  EXPECT_THAT(exported("out"),
              AllOf(HasSubstr("\nToys//Kites,Colour,Yellow"), Not(HasSubstr("\nToys,Colour,Yellow"))));
  expect_as_fresh(all_in(0), all_in(0));
}

TEST_F(ProjectFolder, SavedModelsKnowWhatWasRejectedSinceTheyWereLearnt) {
  start("out");
  answer("Baby//Prams", "Brand", "Zorbo", "no");
  succeed("tag --no-vectors --listings listings1.csv --model out --out today");
  EXPECT_THAT(read_file(at("today/mentions.csv")), Not(testing::ContainsRegex("Prams,[Bb]rand,Zorbo,")));
}

TEST_F(ProjectFolder, TwoCopiesOfOneSheetFromOneLoginOverturnNothing) {
  start("out");
  const std::string id = cells_of(at("out") / kValuesReport, "id").at(0);
  const auto give = [&](const std::string& place, const char* verdict) {
    create_directories(at(place));
    folder.write(place + "/round.csv", fmt::format("id,category,verdict\n{},Baby//Prams,{}\n", id, verdict));
    return run(fmt::format("label out {}/round.csv", place));
  };
  ASSERT_EQ(give("one", "yes").status, 0);
  EXPECT_THAT(give("other", "no"), FieldsAre(2, "", HasSubstr("Give --by")));
  EXPECT_THAT(give("one", "no"), FieldsAre(0, "", HasSubstr("overturns")));
}

TEST_F(ProjectFolder, AFileThatCannotBeReadDoesNotBecomeTheSetting) {
  folder.write("junk.csv", "a,b\n1,2\n");
  for (const std::string command :
       {"offers --rules", "audience --rules", "audience --interactions", "discover --link-model"}) {
    EXPECT_EQ(run(command + " junk.csv --no-vectors --listings listings0.csv --out out").status, 2)
        << command;
    succeed(command.substr(0, command.find(' ')) + " --no-vectors --listings listings0.csv --out out");
  }
}

TEST_F(ProjectFolder, AnExportNeverReplacesTheProjectsOwnFiles) {
  start("out");
  for (const std::string name : {"labels.db", "proposed_values.csv", "state/project.json"})
    EXPECT_THAT(run("export out --format csv --force --to out/" + name),
                FieldsAre(2, "", HasSubstr("own files")));
}

TEST_F(ProjectFolder, MergingKeepsTheAnswersThatWereGivenInAPart) {
  start("out");
  answer("Baby//Prams", "Brand", "Zorbo", "yes");
  succeed("merge out --out merged");
  EXPECT_EQ(exported("merged"), exported("out"));
}

TEST_F(ProjectFolder, EveryCommandCountsTheSameUnmatchedAnswers) {
  start("out");
  for (const char* category : {"Baby//Prams", "Toys//Karts"}) answer(category, "Scale", "1/12", "yes");
  const auto counts_two = HasSubstr("2 answers no longer match");
  EXPECT_THAT(succeed("discover --taxonomy taxonomy2.csv --out out").log, counts_two);
  EXPECT_THAT(answer("Baby//Prams", "Brand", "Zorbo", "yes").log, counts_two);
  EXPECT_THAT(succeed("answers out").out, counts_two);
  EXPECT_THAT(succeed("export out --format csv --to export.csv").log,
              AllOf(counts_two, HasSubstr(R"(there is no type "Scale": "1/12")"), HasSubstr("--remap")));
}

}  // namespace
}  // namespace facetry
