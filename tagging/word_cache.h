#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "keywords/words/vocabulary.h"
#include "tagging/crf/chain.h"
#include "tagging/crf/feature.h"
#include "vectors/lexicon.h"

namespace facetry {

/// A word gives features to each token within this distance of it.
inline constexpr int kReach = 2;
inline constexpr int kWindow = 2 * kReach + 1;

/// The properties of a word that do not depend on its context.
struct WordTraits {
  Feature key = 0;   ///< A hash that all spellings of the word share.
  Feature form = 0;  ///< A hash that words share if they differ only in their numbers.
  /// A coarse class: a number, a code, a unit, a cue, or the parts of speech that the word can be.
  Feature kind = 0;
  Cue cue = Cue::none;
};

/// A title, or a sentence of a description. A line has at least one token.
struct Line {
  std::string_view field;  ///< The whole text, to which the tokens' offsets refer.
  bool is_title = true;
  std::vector<Token> tokens;
  std::vector<WordId> words;

  [[nodiscard]] int size() const { return static_cast<int>(tokens.size()); }

  /// Returns a segment as it is written, with the closing bracket if the segment opens one.
  [[nodiscard]] std::string_view text(const Segment& segment) const;
};

/// The words that one thread has read, with their traits. The lexicon must outlive the cache.
class WordFeatureCache {
 public:
  explicit WordFeatureCache(const Lexicon& lexicon) : lexicon_(&lexicon), vocabulary_(lexicon.wordnet) {}

  /// Cuts a field into lines, which refer to its text. A very long title or sentence makes several lines.
  std::vector<Line> read(std::string_view field, bool is_title = true);

  [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
  [[nodiscard]] const WordTraits& operator[](WordId word) const { return traits_[word]; }

  /// Returns a hash that all spellings of the segment's phrase share.
  [[nodiscard]] Feature hash(const Line& line, const Segment& segment) const {
    return vocabulary_.hash(std::span(line.words).subspan(segment.start, segment.end - segment.start));
  }

  struct Description {
    /// The features that the word gives to each token of its window, from kReach tokens before it on.
    std::array<std::vector<Feature>, kWindow> features;
    Eigen::RowVectorXf vector;  ///< The word's unit vector, or empty if it has none.
  };

  /// Computes a word's features. This is slow, so callers cache what they derive from the result.
  [[nodiscard]] Description describe(WordId id) const;

 private:
  const Lexicon* lexicon_;
  Vocabulary vocabulary_;
  std::vector<WordTraits> traits_;
};

}  // namespace facetry
