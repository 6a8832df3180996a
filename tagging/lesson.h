#pragma once

#include <span>
#include <string>
#include <vector>

#include "catalog/findings.h"
#include "catalog/labelled_titles.h"
#include "catalog/shelf.h"
#include "tagging/category_model.h"

namespace facetry::tagging {

/// What a category's tagger is taught, besides its listings.
struct Lesson {
  std::vector<TaggedType> types;
  std::vector<KnownPhrase> phrases;          ///< Of the taxonomy, the answers and discovery.
  std::vector<const LabelledTitle*> titles;  ///< Those that hold in the category.
  std::vector<const LabelledTitle*> others;  ///< Some of other categories that have types of the same name.

  /// Whether there are enough titles to learn from them alone.
  [[nodiscard]] bool is_labelled() const { return titles.size() >= 30; }

  /// kOutside if it has no such type.
  [[nodiscard]] int label_of(std::string_view type) const;

  [[nodiscard]] std::string digest() const;
};

/// The category's listings are not read. The labelled titles must outlive the lesson.
Lesson lesson_for(const Category& category, std::span<const ProposedValue> proposals,
                  std::span<const LabelledTitle> labelled);

/// The most listings that a category is learnt from.
inline constexpr std::size_t kSampleSize = 5000;

/// Listings with distinct titles, in a random order. The order of the feed makes no difference.
std::vector<Listing> sample_of(const Shelf& shelf);

}  // namespace facetry::tagging
