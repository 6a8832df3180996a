#include "discovery/linking/link_model.h"

#include <gmock/gmock.h>

#include <array>

#include "base/file.h"
#include "base/random.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

constexpr std::array kAllScorers{&LinkModel::value,   &LinkModel::same_type, &LinkModel::link,
                                 &LinkModel::novelty, &LinkModel::new_type,  &LinkModel::member,
                                 &LinkModel::kinship};

class LinkModelFile : public testing::Test {
 protected:
  LinkModelFile() {
    Random random(0);
    const auto draw_member = [&] {
      return Head::Member{{random.matrix(2, 3, 1), random.matrix(3, 1, 1)},
                          {random.matrix(3, 1, 1), random.matrix(1, 1, 1)}};
    };
    for (const auto scorer : kAllScorers) {
      model.*scorer = {{"height", "width"},
                       {random.matrix(2, 1, 1), Vector{{0.5F, 2}}, {draw_member(), draw_member()}},
                       {random.unit(), random.unit(), random.unit()}};
    }
    for (const std::string& name : model.value.features) table.add(name, random.matrix(20, 1, 2));
    write_link_model(model, path);
  }

  void expect_refusal(const std::string& text, const std::string& cause) const {
    const std::filesystem::path damaged = folder.write("damaged.json", text);
    EXPECT_THAT([&] { read_link_model(damaged); }, rejects_with("damaged.json", cause, "`train`"));
  }

  std::string edited(std::string_view from, std::string_view to) const {
    std::string text = read_file(path);
    return text.replace(text.find(from), from.size(), to);
  }

  ScratchFolder folder;
  std::filesystem::path path = folder.path() / "model.json";
  LinkModel model{.without = {ModelPart::gcn, ModelPart::fasttext}};
  FeatureTable table;
};

TEST_F(LinkModelFile, ScoresTheSameWhenReadBack) {
  const LinkModel read = read_link_model(path);
  EXPECT_EQ(read.without, model.without);
  for (const auto scorer : kAllScorers) {
    // The weights are written with four decimals.
    EXPECT_LT(((read.*scorer).logits(table) - (model.*scorer).logits(table)).cwiseAbs().maxCoeff(), 2e-3);
  }
}

TEST_F(LinkModelFile, IsWrittenAgainByteForByte) {
  write_link_model(read_link_model(path), folder.path() / "again.json");
  EXPECT_EQ(read_file(folder.path() / "again.json"), read_file(path));
}

TEST_F(LinkModelFile, IsRefusedIfDamaged) {
  const std::string text = read_file(path);
  for (const std::string& damaged : {text.substr(0, text.size() / 2), {}, {"[]"}, {"title\nRed kart\n"}})
    expect_refusal(damaged, "not a usable link model");
  expect_refusal(edited(R"("novelty")", R"("other")"), "novelty");
  expect_refusal(edited(R"("weights":[)", R"("weights":[1,)"), "do not fit together");
  expect_refusal(edited(R"("centre":[)", R"("centre":[null,)"), "number");
  expect_refusal(edited(R"("members":[)", R"("members":[[],)"), "one output");
  expect_refusal(edited(R"("members":)", R"("members":[],"other":)"), "empty");
}

TEST_F(LinkModelFile, IsRefusedIfOfAnotherVersion) {
  expect_refusal(R"({"format": 999})", "its format is 999");
}

TEST_F(LinkModelFile, TakesItsOwnFeaturesByNameAndRefusesATableThatLacksOne) {
  FeatureTable richer;
  richer.add("depth", Vector::Ones(20));
  richer.add("width", table["width"]);
  EXPECT_THAT([&] { return model.link.logits(richer); }, rejects_with("other features", "`train`"));
  richer.add("height", table["height"]);
  EXPECT_EQ(model.link.logits(richer), model.link.logits(table));
}

TEST_F(LinkModelFile, OfTheFirstFormatRunsWithoutTheEncoder) {
  const auto old = folder.write("old.json", edited(R"("format":2)", R"("format":1)"));
  EXPECT_THAT(read_link_model(old).without, testing::Contains(ModelPart::encoder));
}

}  // namespace
}  // namespace facetry
