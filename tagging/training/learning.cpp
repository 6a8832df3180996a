#include "tagging/training/learning.h"

#include <algorithm>
#include <map>

#include "tagging/tagger.h"
#include "tagging/training/examples.h"

namespace facetry {
namespace {

constexpr std::size_t kListingsForSpellings = 1000;

Usage usage_of(std::span<const Listing> sample, const Supervision& supervision,
               WordFeatureCache& word_cache) {
  std::vector<Line> titles;
  for (const Listing& listing : sample)
    std::ranges::move(word_cache.read(listing.title), std::back_inserter(titles));
  for (const LabelledTitle* labelled : supervision.titles)
    std::ranges::move(word_cache.read(labelled->title), std::back_inserter(titles));
  return {titles, word_cache};
}

/// A small set of examples gets more epochs, so that the number of steps stays about the same.
int epochs_for(std::size_t examples, const Supervision& supervision) {
  // Automatic labels get fewer steps, so that the CRF does not memorise their mistakes.
  const std::size_t steps = supervision.is_labelled() ? 2500 : 1500;
  return static_cast<int>(std::clamp<std::size_t>(steps / (examples + 1), 2, 6));
}

/// Returns the commonest spelling of each phrase that the listings mention more than once.
absl::flat_hash_map<Feature, std::string> commonest_spellings(std::span<const Listing> listings,
                                                              Tagger tagger,
                                                              const WordFeatureCache& word_cache) {
  std::map<Feature, std::map<std::string_view, int>> counts;
  for (const Listing& listing : listings) {
    const Tagged tagged = tagger.tag(listing);
    for (const Mention& mention : tagged.mentions) {
      if (!mention.is(TitleType::central_phrase))
        ++counts[word_cache.hash(tagged.lines[mention.line], mention.segment)][mention.text];
    }
  }
  absl::flat_hash_map<Feature, std::string> spellings;
  for (const auto& [phrase, by_spelling] : counts) {
    const auto commonest =
        std::ranges::max_element(by_spelling, {}, [](const auto& entry) { return entry.second; });
    if (commonest->second > 1 || by_spelling.size() > 1) spellings.emplace(phrase, commonest->first);
  }
  return spellings;
}

}  // namespace

CategoryModel learn_category(const Supervision& supervision, std::span<const Listing> sample,
                             const Crf& title_parser, const Lexicon& lexicon) {
  WordFeatureCache word_cache(lexicon);
  TitleParser parser(title_parser, word_cache);
  CategoryModel model{supervision.types,
                      supervision.phrases,
                      {},
                      supervision.is_labelled(),
                      usage_of(sample, supervision, word_cache),
                      {}};
  if (!supervision.types.empty()) {
    Examples examples = examples_for(supervision, sample, model.usage, parser, word_cache);
    const std::array phases{TrainingPhase{examples.of_others},
                            TrainingPhase{examples.own, epochs_for(examples.own.size(), supervision)}};
    model.crf = train_crf(phases, word_cache,
                          {.labels = static_cast<int>(supervision.types.size()) + 1,
                           .learning_rate = 0.04F,
                           .vector_learning_rate = 0.3F,
                           .dropout = 0.6F,
                           .weight_scale = 0.7F,
                           .least_weight = 0.03F});
    model.phrases = std::move(examples.phrases);
  }
  model.spellings = commonest_spellings(sample.first(std::min(sample.size(), kListingsForSpellings)),
                                        Tagger(model, parser, word_cache, {}), word_cache);
  return model;
}

}  // namespace facetry
