#include "discovery/naming/hypernym_names.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "keywords/words/code_points.h"

namespace facetry {
namespace {

constexpr int kSensesAsked = 4;
constexpr float kRarerSenseDiscount = 0.9F;
constexpr float kLeastCoverage = 0.3F;
/// Nearer to WordNet's root lie only such vague words as `object`, `artifact` and `attribute`.
constexpr int kLeastDepth = 6;
constexpr float kAssumedCosine = 0.25F;

/// Returns the whole phrase if WordNet has it, or else its last word if that is usable.
std::string lemma_of(std::span<const WordId> member, const Vocabulary& vocabulary, const WordNet& wordnet) {
  std::string whole = vocabulary.text(member);
  if (member.size() > 1 && wordnet.knows(whole)) return whole;
  const Word& last = vocabulary[member.back()];
  return last.in_dictionary() && !last.unit && last.key.size() > 2 ? last.key : "";
}

/// Returns a lemma's noun hypernyms with their weights, which are lower for its rarer senses.
std::map<SynsetId, float> nouns_above(const std::string& lemma, const WordNet& wordnet) {
  std::map<SynsetId, float> weights;
  for (const PartOfSpeech part : {PartOfSpeech::noun, PartOfSpeech::adjective}) {
    const std::vector<SynsetId> senses = wordnet.senses(lemma, part);
    for (float weight = 1; const SynsetId sense : senses | std::views::take(kSensesAsked)) {
      for (const SynsetId above : wordnet.ancestry(sense)) {
        if (above != sense && above.part == PartOfSpeech::noun)
          weights[above] = std::max(weights[above], weight);
      }
      weight *= kRarerSenseDiscount;
    }
  }
  return weights;
}

std::map<SynsetId, float> hypernym_coverage(const ValueSample& members, const WordNet& wordnet) {
  // Each lemma votes once, or `dark roast` and `light roast` would be two votes for meat.
  std::vector<std::string> asked;
  std::map<SynsetId, float> coverage;
  for (const auto member : members.values) {
    const std::string lemma = lemma_of(member, members.vocabulary, wordnet);
    if (std::ranges::count(asked, lemma) > 0) continue;
    asked.push_back(lemma);
    for (const auto& [id, weight] : nouns_above(lemma, wordnet)) coverage[id] += weight * members.share();
  }
  std::erase_if(coverage, [&](const auto& entry) {
    return entry.second < kLeastCoverage || entry.second <= members.share();
  });
  return coverage;
}

}  // namespace

std::vector<NameCandidate> hypernym_names(const ValueSample& members, const WordNet& wordnet,
                                          const PretrainedVectors* pretrained) {
  const Vector direction = pretrained != nullptr ? members.direction(*pretrained) : Vector();
  std::vector<NameCandidate> ideas;
  for (const auto& [id, coverage] : hypernym_coverage(members, wordnet)) {
    const auto depth = std::ssize(wordnet.ancestry(id));
    const std::string name = wordnet.synset(id).lemmas.front();
    // A name of several words, such as `chromatic color`, is jargon, and has a plainer hypernym.
    if (depth < kLeastDepth || name.find(' ') != std::string::npos) continue;
    const float cosine =
        pretrained != nullptr
            ? pretrained->look_up(std::array{fold(name)}).vectors.row(0).normalized().dot(direction)
            : kAssumedCosine;
    const float specificity = 0.03F * static_cast<float>(depth - kLeastDepth);
    ideas.push_back({capitalised(name), coverage * (0.35F + specificity + cosine)});
  }
  return ideas;
}

}  // namespace facetry
