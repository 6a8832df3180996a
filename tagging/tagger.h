#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tagging/category_model.h"
#include "tagging/title_parser.h"

namespace facetry::tagging {

struct Mention {
  std::string_view type;
  std::string value;      ///< Canonical.
  std::string_view text;  ///< Inside its line's field.
  int line = 0;
  Segment segment;  ///< Its chance is the confidence.
  bool is_built_in = false;

  [[nodiscard]] bool is(TitleType title_type) const { return is_built_in && segment.label == title_type; }
};

/// It refers to the listing, the model and the word book.
struct Tagged {
  std::vector<Line> lines;  ///< The title's, and then the description's.
  std::vector<Mention>
      mentions;  ///< Line by line: those of the taxonomy's types, and then the built-in ones.

  std::optional<Line> own_brand = {};  ///< The listing's, which the title need not have.

  /// Whether it is sold for another product.
  [[nodiscard]] bool is_accessory() const;

  /// Null if there is none.
  [[nodiscard]] const Mention* surest(TitleType type) const;
};

struct TaggerOptions {
  float min_confidence = 0.3F;
};

/// Tags one category's listings, on one thread. All that it is given must outlive it.
class Tagger {
 public:
  Tagger(const CategoryModel& model, TitleParser& parser, WordBook& book, const TaggerOptions& options);

  Tagged tag(const Listing& listing);

 private:
  std::vector<Segment> values_in(const Line& line, const Parse& parse, Clues clues);
  [[nodiscard]] bool is_rejected(const Line& line, const Segment& built_in) const;
  void join_twins(std::vector<Segment>& values, std::vector<Segment>& structure) const;
  void add_value(Tagged& tagged, int line, Segment segment) const;
  void add_built_in(Tagged& tagged, int line, const Segment& segment) const;
  [[nodiscard]] std::string spelling_of(const Line& line, const Segment& segment) const;

  const CategoryModel* model_;
  TitleParser* parser_;
  WordBook* book_;
  TaggerOptions options_;
  Dictionary dictionary_;
  Scorer scorer_;
  std::vector<std::optional<TitleType>> twins_;  ///< By label.
  bool has_rejections_;
};

}  // namespace facetry::tagging
