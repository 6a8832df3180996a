#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "discovery/resources.h"
#include "keywords/vocabulary.h"
#include "tagging/chain.h"
#include "tagging/feature.h"

namespace facetry::tagging {

/// A word has features for each token that is this near.
inline constexpr int kReach = 2;
inline constexpr int kWindow = 2 * kReach + 1;

/// What holds of a word wherever it stands.
struct WordTraits {
  Feature key = 0;   ///< Shared by its spellings.
  Feature form = 0;  ///< And by the words that differ only in their numbers.
  Feature kind = 0;  ///< A number, a code, a unit, a cue, or the parts of speech that it can be.
  Cue cue = Cue::none;
};

/// A title, or a sentence of a description. It has at least one token.
struct Line {
  std::string_view field;  ///< To which the tokens' offsets refer.
  bool is_title = true;
  std::vector<Token> tokens;
  std::vector<WordId> words;

  [[nodiscard]] int size() const { return static_cast<int>(tokens.size()); }

  /// As it is written, with the bracket that closes one inside it.
  [[nodiscard]] std::string_view text(const Segment& segment) const;
};

/// The words that one thread has met. The lexicon must outlive it.
class WordBook {
 public:
  explicit WordBook(const Lexicon& lexicon) : lexicon_(&lexicon), vocabulary_(lexicon.wordnet) {}

  /// The text must outlive the lines. A very long title or sentence makes several.
  std::vector<Line> read(std::string_view field, bool is_title = true);

  [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
  [[nodiscard]] const WordTraits& operator[](WordId word) const { return traits_[word]; }

  /// The same for all the ways to write it.
  [[nodiscard]] Feature hash(const Line& line, const Segment& segment) const {
    return vocabulary_.hash(std::span(line.words).subspan(segment.start, segment.end - segment.start));
  }

  struct Description {
    std::array<std::vector<Feature>, kWindow> features;  ///< For the tokens from kReach before it on.
    Eigen::RowVectorXf vector;                           ///< Of length 1, or empty.
  };

  /// It is slow, so callers keep what they make of it.
  [[nodiscard]] Description describe(WordId id) const;

 private:
  const Lexicon* lexicon_;
  Vocabulary vocabulary_;
  std::vector<WordTraits> traits_;
};

}  // namespace facetry::tagging
