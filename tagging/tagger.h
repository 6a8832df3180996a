#pragma once

#include <optional>
#include <string>
#include <vector>

#include "facetry/tagging.h"
#include "tagging/category_model.h"
#include "tagging/titles/title_parser.h"

namespace facetry {

struct Mention {
  std::string_view type;
  std::string value;      ///< The value in its canonical spelling.
  std::string_view text;  ///< The text as written, which is a view into its line's field.
  int line = 0;
  Segment segment;  ///< The segment's probability is the mention's confidence.
  bool is_built_in = false;

  [[nodiscard]] bool is(TitleType title_type) const { return is_built_in && is_a(segment, title_type); }
};

/// The mentions in one listing. They refer to the listing, the model and the word cache, which must outlive
/// them.
struct Tagged {
  std::vector<Line> lines;  ///< The lines of the title, and then those of the description.
  /// Within each line, the mentions of the taxonomy's types come before the built-in ones.
  std::vector<Mention> mentions;

  std::optional<Line> own_brand = {};  ///< The listing's brand field, which the title need not repeat.

  /// Whether the product is sold for use with another product.
  [[nodiscard]] bool is_accessory() const;

  /// Returns the most probable mention of a built-in type, or null if there is none.
  [[nodiscard]] const Mention* surest(TitleType type) const;
};

struct TaggerOptions {
  float min_confidence = kMinConfidence;
};

/// Tags one category's listings, on one thread. The model, parser and cache must outlive the tagger.
class Tagger {
 public:
  Tagger(const CategoryModel& model, TitleParser& parser, WordFeatureCache& word_cache,
         const TaggerOptions& options);

  Tagged tag(const Listing& listing);

 private:
  std::vector<Segment> values_in(const Line& line, const Parse& parse, TokenFeatures token_features);
  [[nodiscard]] bool is_alias(int label, const Segment& built_in) const;
  [[nodiscard]] bool is_rejected(const Line& line, const Segment& built_in) const;
  void join_aliases(std::vector<Segment>& values, std::vector<Segment>& structure) const;
  void add_value(Tagged& tagged, int line, Segment segment) const;
  void add_built_in(Tagged& tagged, int line, const Segment& segment) const;
  [[nodiscard]] std::string spelling_of(const Line& line, const Segment& segment) const;

  const CategoryModel* model_;
  TitleParser* parser_;
  WordFeatureCache* word_cache_;
  TaggerOptions options_;
  Dictionary dictionary_;
  CrfScorer scorer_;
  /// For each label, the built-in type that means the same, if any.
  std::vector<std::optional<TitleType>> aliases_;
  bool has_rejections_;
};

}  // namespace facetry
