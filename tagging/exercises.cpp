#include "tagging/exercises.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "tagging/evidence.h"
#include "tagging/reading.h"
#include "vectors/random.h"

namespace facetry::tagging {
namespace {

constexpr std::size_t kWantedExamples = 800;
constexpr std::size_t kMostLabelledVariations = 3;
constexpr std::size_t kMostVariations = 12;
constexpr std::size_t kMostAutomatic = 1500;

using ValuesByLabel = std::vector<std::vector<std::string_view>>;

class Setter {
 public:
  Setter(const Lesson& lesson, const Usage& usage, TitleParser& parser, WordBook& book)
      : lesson_(&lesson),
        usage_(&usage),
        parser_(&parser),
        book_(&book),
        twins_(twins_of(lesson.types)),
        labels_(static_cast<int>(twins_.size())),
        folds_(lesson.is_labelled() ? 8 : 2) {
    exercises_.phrases = lesson.phrases;
    std::vector<int> folds(lesson.phrases.size());
    for (int& fold : folds) fold = random_.below(folds_);
    for (std::size_t i = 0; i < lesson.titles.size(); ++i) {
      std::ranges::move(phrases_of(*lesson.titles[i]), std::back_inserter(exercises_.phrases));
      folds.resize(exercises_.phrases.size(), static_cast<int>(i % folds_));
    }
    values_.assign(folds_, ValuesByLabel(labels_));
    for (std::size_t i = 0; i < folds.size(); ++i) {
      if (const KnownPhrase& phrase = exercises_.phrases[i]; phrase.score == 1)
        values_[folds[i]][phrase.label].push_back(phrase.text);
    }
    for (int fold = 0; fold < folds_; ++fold) {
      std::vector<bool> is_elsewhere(folds.size());
      for (std::size_t i = 0; i < folds.size(); ++i) is_elsewhere[i] = folds[i] != fold;
      dictionaries_.emplace_back(exercises_.phrases, book, is_elsewhere);
    }
  }

  void add_labelled() {
    const std::vector<bool> was_left_out = left_out_of(lesson_->titles);
    const std::size_t variations =
        std::min(kMostLabelledVariations, kWantedExamples / (lesson_->titles.size() + 1));
    for (std::size_t i = 0; i < lesson_->titles.size(); ++i) {
      const int fold = static_cast<int>(i % folds_);
      const auto add = [&](std::string_view text, std::span<const KnownPhrase> phrases) {
        for (Line& line : book_->read(text)) {
          Factors evidence = evidence_of_labels(line, mentions_in(line, phrases), was_left_out);
          Reading reading = read_line(line, *usage_, *parser_, *book_);
          add_own(std::move(line), std::move(reading), std::move(evidence), fold);
        }
      };
      const LabelledTitle& title = *lesson_->titles[i];
      const std::vector<KnownPhrase> phrases = phrases_of(title);
      add(title.title, phrases);
      for (const Line& line : book_->read(title.title)) {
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
    for (const LabelledTitle* title : lesson_->others) by_category[title->category].push_back(title);
    for (const auto& [category, titles] : by_category) {
      const std::vector<bool> was_left_out = left_out_of(titles);
      for (const LabelledTitle* title : titles) {
        for (Line& line : book_->read(title->title)) {
          Factors evidence = evidence_of_labels(line, mentions_in(line, phrases_of(*title)), was_left_out);
          Clues clues = read_line(line, {}, *parser_, *book_).clues;
          exercises_.of_others.push_back({std::move(line), std::move(clues), std::move(evidence)});
        }
      }
    }
  }

  void add_automatic(std::span<const Listing> sample) {
    // People's labels are the better teacher, but none are on descriptions.
    const std::vector<bool> was_left_out = left_out_of(lesson_->titles);
    const bool wants_titles = !lesson_->is_labelled() || std::ranges::count(was_left_out, true) > 0;
    std::vector<Line> lines;
    for (const Listing& listing : sample) {
      if (lines.size() >= kMostAutomatic) break;
      if (wants_titles) std::ranges::move(book_->read(listing.title), std::back_inserter(lines));
      std::vector<Line> sentences = book_->read(listing.description, false);
      for (int n = 0; n < std::min<int>(2, std::ssize(sentences)); ++n)
        lines.push_back(sentences[random_.below(sentences.size())]);
    }
    const Dictionary whole(exercises_.phrases, *book_);
    const auto add = [&](Line line) {
      Reading reading = read_line(line, *usage_, *parser_, *book_);
      std::vector<Segment> matches = whole.matches(line, *book_);
      settle_senses(matches, reading.parse, twins_);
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
        for (Line& varied : book_->read(exercises_.variations.emplace_back(std::move(text)), line.is_title))
          add(std::move(varied));
      }
    }
  }

  Exercises finish() && { return std::move(exercises_); }

 private:
  [[nodiscard]] std::vector<KnownPhrase> phrases_of(const LabelledTitle& title) const {
    std::vector<KnownPhrase> phrases;
    for (const auto& [type, value] : title.mentions) {
      if (const int label = lesson_->label_of(type); label != kOutside)
        phrases.push_back({value, value, label});
    }
    return phrases;
  }

  /// By label, whether none of the titles has it.
  [[nodiscard]] std::vector<bool> left_out_of(std::span<const LabelledTitle* const> titles) const {
    std::vector<bool> was_left_out(labels_, true);
    for (const LabelledTitle* title : titles) {
      for (const auto& [type, value] : title->mentions) was_left_out[lesson_->label_of(type)] = false;
    }
    was_left_out[kOutside] = false;
    return was_left_out;
  }

  std::vector<Segment> mentions_in(const Line& line, std::span<const KnownPhrase> phrases) {
    return without_overlaps(longest_matches(Dictionary(phrases, *book_).matches(line, *book_)));
  }

  /// Empty if there is none.
  std::string_view draw(int fold, int label) {
    const std::vector<std::string_view>& values = values_[fold][label];
    return values.empty() ? "" : values[random_.below(values.size())];
  }

  struct Variation {
    std::string_view text;
    std::vector<KnownPhrase> values;
  };

  /// Swaps this share of the mentions for values of the fold, and cuts this share of the words between them.
  Variation vary(const Line& line, std::span<const Segment> mentions, int fold, float swapped, float cut) {
    std::string& text = exercises_.variations.emplace_back();
    std::vector<KnownPhrase> values;
    const char* next = &line.field[line.tokens.front().begin];
    for (int end = 0; const Segment& mention : mentions) {
      const std::string_view written = line.text(mention);
      std::string_view gap(next, written.begin());
      if (mention.start > std::exchange(end, mention.end) && random_.unit() < cut)
        gap = gap.find(',') == std::string_view::npos ? " " : ", ";
      const std::string_view other = draw(fold, mention.label);
      values.push_back(
          {std::string(other.empty() || random_.unit() >= swapped ? written : other), "", mention.label});
      text.append(gap).append(values.back().text);
      next = written.data() + written.size();
    }
    text.append(next, std::max(next, line.field.data() + line.tokens.back().end));
    return {text, std::move(values)};
  }

  void add_own(Line line, Reading reading, Factors evidence, int fold) {
    std::vector<Segment> matches = dictionaries_[fold].matches(line, *book_);
    settle_senses(matches, reading.parse, twins_);
    dictionaries_[fold].add_clues(line, matches, *book_, reading.clues);
    exercises_.own.push_back({std::move(line), std::move(reading.clues), std::move(evidence)});
  }

  const Lesson* lesson_;
  const Usage* usage_;
  TitleParser* parser_;
  WordBook* book_;
  std::vector<std::optional<TitleType>> twins_;
  int labels_;
  int folds_;
  Random random_{0};
  Exercises exercises_;
  std::vector<ValuesByLabel> values_;     ///< By fold.
  std::vector<Dictionary> dictionaries_;  ///< Each without the phrases of its fold.
};

}  // namespace

Exercises exercises_for(const Lesson& lesson, std::span<const Listing> sample, const Usage& usage,
                        TitleParser& parser, WordBook& book) {
  Setter setter(lesson, usage, parser, book);
  setter.add_labelled();
  setter.add_of_others();
  setter.add_automatic(sample);
  return std::move(setter).finish();
}

}  // namespace facetry::tagging
