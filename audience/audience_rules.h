#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "facetry/input.h"
#include "tagging/tagger.h"

namespace facetry {

enum class Audience : std::uint8_t { male, female, kids, neutral };

inline constexpr std::array<std::string_view, 4> kAudienceNames{"male", "female", "kids", "neutral"};

/// What the word rules say of a text.
struct RuleMatch {
  std::optional<Audience> audience;
  std::vector<Segment> phrases;  ///< The phrases that name the audience. Their labels are audiences.
};

class AudienceRules {
 public:
  /// Reads a table of `phrase` and `audience`. A phrase without an audience only keeps its words from
  /// matching other rules. Throws InputError.
  AudienceRules(const std::filesystem::path& path, const Lexicon& lexicon, const Encoding& encoding = {});

  /// Applies the rules to a listing's title, ignoring the words in its brands.
  [[nodiscard]] RuleMatch rule(const Tagged& tagged, const WordFeatureCache& word_cache) const;

 private:
  absl::flat_hash_map<Feature, std::optional<Audience>> phrases_;
  int longest_ = 1;
};

}  // namespace facetry
