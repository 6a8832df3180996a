#pragma once

#include <span>
#include <string>
#include <vector>

#include "facetry/findings.h"
#include "io/feed/labelled_titles.h"
#include "io/feed/spool.h"
#include "tagging/category_model.h"

namespace facetry {

/// What a category's tagger learns from, besides its listings.
struct Supervision {
  std::vector<TaggedType> types;
  std::vector<KnownPhrase> phrases;          ///< The phrases from the taxonomy, the answers and discovery.
  std::vector<const LabelledTitle*> titles;  ///< The labelled titles of the category and its ancestors.
  /// Some labelled titles of other categories that have types of the same name.
  std::vector<const LabelledTitle*> others;

  /// Whether there are enough titles to learn from them alone.
  [[nodiscard]] bool is_labelled() const { return titles.size() >= 30; }

  /// Returns the label of the type with this name, or kOutside if there is no such type.
  [[nodiscard]] int label_of(std::string_view type) const;

  [[nodiscard]] std::string digest() const;
};

/// Gathers a category's supervision, without reading its listings. The labelled titles must outlive the
/// result.
Supervision supervision_for(const Category& category, std::span<const ProposedValue> proposals,
                            std::span<const LabelledTitle> labelled);

/// The most listings that a category is learnt from.
inline constexpr std::size_t kSampleSize = 5000;

/// Samples listings with distinct titles, in a pseudo-random order that does not depend on the order of the
/// feed.
std::vector<Listing> sample_of(const SpooledCategory& spooled);

}  // namespace facetry
