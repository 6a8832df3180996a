#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "catalog/encoding.h"
#include "tagging/tagger.h"

namespace facetry::offers {

enum Audience : int { male, female, kids, neutral };

inline constexpr std::array<std::string_view, 4> kAudienceNames{"male", "female", "kids", "neutral"};

/// What the word rules say of a text.
struct Ruling {
  std::optional<Audience> audience;
  std::vector<tagging::Segment> phrases;  ///< Those that say so. Their labels are audiences.
};

class AudienceRules {
 public:
  /// A table of `phrase` and `audience`. A phrase without one only keeps its words from deciding. Throws
  /// InputError.
  AudienceRules(const std::filesystem::path& path, const Lexicon& lexicon, const Encoding& encoding = {});

  /// Of a listing's title, with its brands taken out.
  [[nodiscard]] Ruling rule(const tagging::Tagged& tagged, const tagging::WordBook& book) const;

 private:
  absl::flat_hash_map<tagging::Feature, std::optional<Audience>> phrases_;
  int longest_ = 1;
};

}  // namespace facetry::offers
