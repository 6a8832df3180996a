#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "catalog/category.h"
#include "keywords/wordnet.h"
#include "labelling/questions.h"

namespace facetry {

enum class Strategy : std::uint8_t { gain, uncertain, top, random };

inline constexpr std::array<std::string_view, 4> kStrategyNames{"default", "uncertain", "top", "random"};

struct PickOptions {
  Strategy strategy = Strategy::gain;
  std::size_t count = 20;
  std::uint32_t seed = 0;
};

struct Pick {
  Prospect prospect;
  float worth = 0;  ///< Comparable between categories, under one strategy.
};

/// The best questions of one category, best first. None is a near-duplicate of another, or of one in `asked`.
/// `types` hold what was accepted.
std::vector<Pick> pick_questions(std::vector<Prospect> prospects, std::span<const AttributeType> types,
                                 std::span<const Question> asked, const WordNet& wordnet,
                                 const PickOptions& options);

}  // namespace facetry
