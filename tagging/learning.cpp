#include "tagging/learning.h"

#include <algorithm>
#include <map>

#include "tagging/exercises.h"
#include "tagging/tagger.h"

namespace facetry::tagging {
namespace {

constexpr std::size_t kListingsSpelt = 1000;

Usage usage_of(std::span<const Listing> sample, const Lesson& lesson, WordBook& book) {
  std::vector<Line> titles;
  for (const Listing& listing : sample)
    std::ranges::move(book.read(listing.title), std::back_inserter(titles));
  for (const LabelledTitle* labelled : lesson.titles)
    std::ranges::move(book.read(labelled->title), std::back_inserter(titles));
  return {titles, book};
}

/// Small sets are gone through more often.
int epochs_for(std::size_t examples, const Lesson& lesson) {
  const std::size_t steps =
      lesson.is_labelled() ? 2500 : 1500;  // Automatic labels must not be learnt by heart.
  return static_cast<int>(std::clamp<std::size_t>(steps / (examples + 1), 2, 6));
}

/// Of the phrases that the listings repeat.
absl::flat_hash_map<Feature, std::string> commonest_spellings(std::span<const Listing> listings,
                                                              Tagger tagger, const WordBook& book) {
  std::map<Feature, std::map<std::string_view, int>> counts;
  for (const Listing& listing : listings) {
    const Tagged tagged = tagger.tag(listing);
    for (const Mention& mention : tagged.mentions) {
      if (!mention.is(central_phrase))
        ++counts[book.hash(tagged.lines[mention.line], mention.segment)][mention.text];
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

CategoryModel learn_category(const Lesson& lesson, std::span<const Listing> sample, const Crf& title_parser,
                             const Lexicon& lexicon) {
  WordBook book(lexicon);
  TitleParser parser(title_parser, book);
  CategoryModel model{
      lesson.types, lesson.phrases, {}, lesson.is_labelled(), usage_of(sample, lesson, book), {}};
  if (!lesson.types.empty()) {
    Exercises exercises = exercises_for(lesson, sample, model.usage, parser, book);
    model.crf = train_crf(std::array{Course{exercises.of_others},
                                     Course{exercises.own, epochs_for(exercises.own.size(), lesson)}},
                          book,
                          {.labels = static_cast<int>(lesson.types.size()) + 1,
                           .learning_rate = 0.04F,
                           .vector_learning_rate = 0.3F,
                           .dropout = 0.6F,
                           .boldness = 0.7F,
                           .least_weight = 0.03F});
    model.phrases = std::move(exercises.phrases);
  }
  model.spellings = commonest_spellings(sample.first(std::min(sample.size(), kListingsSpelt)),
                                        Tagger(model, parser, book, {}), book);
  return model;
}

}  // namespace facetry::tagging
