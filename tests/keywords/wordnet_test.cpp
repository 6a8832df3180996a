#include "keywords/words/wordnet.h"

#include <gmock/gmock.h>

#include "facetry/input.h"

namespace facetry {
namespace {

std::vector<std::string> kinds_of(std::string_view lemma, PartOfSpeech part) {
  const WordNet wordnet;
  std::vector<std::string> kinds;
  for (const SynsetId id : wordnet.ancestry(wordnet.senses(lemma, part).at(0)))
    kinds.push_back(wordnet.synset(id).lemmas.at(0));
  return kinds;
}

TEST(WordNet, FindsLemmasFromTheFirstToTheLast) {
  const WordNet wordnet;
  for (const char* lemma : {"'hood", "a", "ice cream", "quickly", "zyrian"})
    EXPECT_TRUE(wordnet.knows(lemma)) << lemma;
  for (const char* lemma : {"", " ", "!", "zorbo", "ice crea", "红色"})
    EXPECT_FALSE(wordnet.knows(lemma)) << lemma;
  EXPECT_THAT(wordnet.senses("quickly", PartOfSpeech::noun), testing::IsEmpty());
}

TEST(WordNet, ClimbsFromNounsAndAdjectives) {
  EXPECT_THAT(kinds_of("truck", PartOfSpeech::noun), testing::IsSupersetOf({"motor vehicle", "entity"}));
  EXPECT_THAT(kinds_of("huge", PartOfSpeech::adjective), testing::IsSupersetOf({"large", "size"}));
}

TEST(WordNet, ReportsAMissingDatabase) { EXPECT_THROW(WordNet("no such folder"), InputError); }

}  // namespace
}  // namespace facetry
