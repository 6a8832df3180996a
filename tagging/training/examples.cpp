#include "tagging/training/examples.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/random.h"
#include "tagging/titles/reading.h"
#include "tagging/training/evidence.h"

namespace facetry {
namespace {

constexpr std::size_t kWantedExamples = 800;
constexpr std::size_t kMostLabelledVariations = 3;
constexpr std::size_t kMostVariations = 12;
constexpr std::size_t kMostAutomatic = 1500;

using ValuesByLabel = std::vector<std::vector<std::string_view>>;

class ExampleBuilder {
 public:
  ExampleBuilder(const Supervision& supervision, const Usage& usage, TitleParser& parser,
                 WordFeatureCache& word_cache)
      : supervision_(&supervision),
        usage_(&usage),
        parser_(&parser),
        word_cache_(&word_cache),
        aliases_(aliases_of(supervision.types)),
        labels_(static_cast<int>(aliases_.size())),
        folds_(supervision.is_labelled() ? 8 : 2) {
    examples_.phrases = supervision.phrases;
    std::vector<int> folds(supervision.phrases.size());
    for (int& fold : folds) fold = random_.below(folds_);
    for (std::size_t i = 0; i < supervision.titles.size(); ++i) {
      std::ranges::move(phrases_of(*supervision.titles[i]), std::back_inserter(examples_.phrases));
      folds.resize(examples_.phrases.size(), static_cast<int>(i % folds_));
    }
    values_.assign(folds_, ValuesByLabel(labels_));
    for (std::size_t i = 0; i < folds.size(); ++i) {
      if (const KnownPhrase& phrase = examples_.phrases[i]; phrase.score == 1)
        values_[folds[i]][phrase.label].push_back(phrase.text);
    }
    for (int fold = 0; fold < folds_; ++fold) {
      std::vector<bool> is_elsewhere(folds.size());
      for (std::size_t i = 0; i < folds.size(); ++i) is_elsewhere[i] = folds[i] != fold;
      dictionaries_.emplace_back(examples_.phrases, word_cache, is_elsewhere);
    }
  }

  void add_labelled() {
    const std::vector<bool> was_left_out = left_out_of(supervision_->titles);
    const std::size_t variations =
        std::min(kMostLabelledVariations, kWantedExamples / (supervision_->titles.size() + 1));
    for (std::size_t i = 0; i < supervision_->titles.size(); ++i) {
      const int fold = static_cast<int>(i % folds_);
      const auto add = [&](std::string_view text, std::span<const KnownPhrase> phrases) {
        for (Line& line : word_cache_->read(text)) {
          Factors evidence = evidence_of_labels(line, mentions_in(line, phrases), was_left_out);
          LineReading reading = read_line(line, *usage_, *parser_, *word_cache_);
          add_own(std::move(line), std::move(reading), std::move(evidence), fold);
        }
      };
      const LabelledTitle& title = *supervision_->titles[i];
      const std::vector<KnownPhrase> phrases = phrases_of(title);
      add(title.title, phrases);
      for (const Line& line : word_cache_->read(title.title)) {
        const std::vector<Segment> mentions = mentions_in(line, phrases);
        for (std::size_t n = 0; n < variations; ++n) {
          const auto [text, swapped] = vary(line, mentions, fold, 0.5F, 0);
          add(text, swapped);
        }
      }
    }
  }

  void add_of_others() {
    std::map<std::string_view, std::vector<const LabelledTitle*>> by_category;
    for (const LabelledTitle* title : supervision_->others) by_category[title->category].push_back(title);
    for (const auto& [category, titles] : by_category) {
      const std::vector<bool> was_left_out = left_out_of(titles);
      for (const LabelledTitle* title : titles) {
        for (Line& line : word_cache_->read(title->title)) {
          Factors evidence = evidence_of_labels(line, mentions_in(line, phrases_of(*title)), was_left_out);
          TokenFeatures token_features = read_line(line, {}, *parser_, *word_cache_).token_features;
          examples_.of_others.push_back({std::move(line), std::move(token_features), std::move(evidence)});
        }
      }
    }
  }

  void add_automatic(std::span<const Listing> sample) {
    // People's labels are better than automatic ones, but they cover only titles.
    const std::vector<bool> was_left_out = left_out_of(supervision_->titles);
    const bool wants_titles = !supervision_->is_labelled() || std::ranges::count(was_left_out, true) > 0;
    std::vector<Line> lines;
    for (const Listing& listing : sample) {
      if (lines.size() >= kMostAutomatic) break;
      if (wants_titles) std::ranges::move(word_cache_->read(listing.title), std::back_inserter(lines));
      std::vector<Line> sentences = word_cache_->read(listing.description, false);
      for (int n = 0; n < std::min<int>(2, std::ssize(sentences)); ++n)
        lines.push_back(sentences[random_.below(sentences.size())]);
    }
    const Dictionary whole(examples_.phrases, *word_cache_);
    const auto add = [&](Line line) {
      LineReading reading = read_line(line, *usage_, *parser_, *word_cache_);
      std::vector<Segment> matches = whole.matches(line, *word_cache_);
      settle_senses(matches, reading.parse, aliases_);
      matches = longest_matches(matches);
      Factors evidence = evidence_of_matches(line, matches, labels_);
      add_own(std::move(line), std::move(reading), std::move(evidence), random_.below(folds_));
      return matches;
    };
    const std::size_t variations =
        std::clamp<std::size_t>(kWantedExamples / (lines.size() + 1), 0, kMostVariations);
    for (const Line& line : lines) {
      const std::vector<Segment> mentions = without_overlaps(add(line));
      for (std::size_t n = 0; n < std::max<std::size_t>(variations, random_.below(4) == 0 ? 1 : 0); ++n) {
        // Unmatched words may be values, and would be learnt by heart as outside if every variation had them.
        std::string text(vary(line, mentions, random_.below(folds_), 1, 0.9F).text);
        // A type that the sample lacks has no place to be swapped into.
        const int label = 1 + random_.below(labels_ - 1);
        if (random_.unit() < 0.7F) text.append(", ").append(draw(random_.below(folds_), label));
        for (Line& varied :
             word_cache_->read(examples_.variations.emplace_back(std::move(text)), line.is_title))
          add(std::move(varied));
      }
    }
  }

  Examples finish() && { return std::move(examples_); }

 private:
  [[nodiscard]] std::vector<KnownPhrase> phrases_of(const LabelledTitle& title) const {
    std::vector<KnownPhrase> phrases;
    for (const auto& [type, value] : title.mentions) {
      if (const int label = supervision_->label_of(type); label != kOutside)
        phrases.push_back({value, value, label});
    }
    return phrases;
  }

  /// Returns, for each label, whether none of the titles has it.
  [[nodiscard]] std::vector<bool> left_out_of(std::span<const LabelledTitle* const> titles) const {
    std::vector<bool> was_left_out(labels_, true);
    for (const LabelledTitle* title : titles) {
      for (const auto& [type, value] : title->mentions) was_left_out[supervision_->label_of(type)] = false;
    }
    was_left_out[kOutside] = false;
    return was_left_out;
  }

  std::vector<Segment> mentions_in(const Line& line, std::span<const KnownPhrase> phrases) {
    return without_overlaps(longest_matches(Dictionary(phrases, *word_cache_).matches(line, *word_cache_)));
  }

  /// Returns a random value of this label from the fold, or an empty text if the fold has none.
  std::string_view draw(int fold, int label) {
    const std::vector<std::string_view>& values = values_[fold][label];
    return values.empty() ? "" : values[random_.below(values.size())];
  }

  struct Variation {
    std::string_view text;
    std::vector<KnownPhrase> values;
  };

  /// Swaps the share `swapped` of the mentions for values of the fold, and cuts the share `cut` of the gaps
  /// between them.
  Variation vary(const Line& line, std::span<const Segment> mentions, int fold, float swapped, float cut) {
    std::string& text = examples_.variations.emplace_back();
    std::vector<KnownPhrase> values;
    const char* next = &line.field[line.tokens.front().begin];
    for (int end = 0; const Segment& mention : mentions) {
      const std::string_view written = line.text(mention);
      std::string_view gap(next, written.begin());
      if (mention.start > std::exchange(end, mention.end) && random_.unit() < cut)
        gap = gap.find(',') == std::string_view::npos ? " " : ", ";
      const std::string_view other = draw(fold, mention.label);
      const bool is_kept = other.empty() || random_.unit() >= swapped;
      values.push_back({std::string(is_kept ? written : other), "", mention.label});
      text.append(gap).append(values.back().text);
      next = written.data() + written.size();
    }
    text.append(next, std::max(next, line.field.data() + line.tokens.back().end));
    return {text, std::move(values)};
  }

  void add_own(Line line, LineReading reading, Factors evidence, int fold) {
    std::vector<Segment> matches = dictionaries_[fold].matches(line, *word_cache_);
    settle_senses(matches, reading.parse, aliases_);
    dictionaries_[fold].add_token_features(line, matches, *word_cache_, reading.token_features);
    examples_.own.push_back({std::move(line), std::move(reading.token_features), std::move(evidence)});
  }

  const Supervision* supervision_;
  const Usage* usage_;
  TitleParser* parser_;
  WordFeatureCache* word_cache_;
  std::vector<std::optional<TitleType>> aliases_;
  int labels_;
  int folds_;
  Random random_{0};
  Examples examples_;
  std::vector<ValuesByLabel> values_;  ///< The known values in each fold.
  /// For each fold, a dictionary that lacks the phrases of that fold.
  std::vector<Dictionary> dictionaries_;
};

}  // namespace

Examples examples_for(const Supervision& supervision, std::span<const Listing> sample, const Usage& usage,
                      TitleParser& parser, WordFeatureCache& word_cache) {
  ExampleBuilder builder(supervision, usage, parser, word_cache);
  builder.add_labelled();
  builder.add_of_others();
  builder.add_automatic(sample);
  return std::move(builder).finish();
}

}  // namespace facetry
