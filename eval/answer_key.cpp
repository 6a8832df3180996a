#include "eval/answer_key.h"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/file.h"
#include "base/text.h"
#include "catalog/category_path.h"
#include "facetry/input.h"
#include "io/feed/feed.h"
#include "io/table/table.h"

namespace facetry {
namespace {

constexpr int kLongestAnswer = 8;
constexpr std::string_view kUnsure = "?";

void add_phrase_hashes(std::string_view text, std::vector<std::size_t>& hashes) {
  const std::string form = answer_form(text) + ' ';
  for (std::size_t start = 0; start + 1 < form.size(); start = form.find(' ', start) + 1) {
    std::size_t end = start;
    for (int words = 0; words < kLongestAnswer && end + 1 < form.size(); ++words) {
      end = form.find(' ', end + 1);
      hashes.push_back(std::hash<std::string_view>()(std::string_view(form).substr(start, end - start)));
    }
  }
}

std::map<CategoryPath, int> read_judged_from(const std::filesystem::path& path) {
  std::map<CategoryPath, int> counts;
  if (!exists(path)) return counts;
  try {
    for (const auto& [category, count] :
         nlohmann::json::parse(read_file(path)).get<std::map<std::string, int>>()) {
      counts[CategoryPath(category)] = count;
    }
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("{}: {}. It should give a number of listings for each category.",
                                 path.string(), error.what()));
  }
  return counts;
}

}  // namespace

std::string answer_form(std::string_view text) {
  enum class CharacterKind { other, letter, digit, ideograph };
  const icu::UnicodeString folded = icu::UnicodeString::fromUTF8(fold_case_and_forms(text));
  icu::UnicodeString form;
  CharacterKind previous = CharacterKind::other;
  for (std::int32_t i = 0; i < folded.length(); i = folded.moveIndex32(i, 1)) {
    const UChar32 c = folded.char32At(i);
    if (c == u'\'' || c == u'’' || c == u'`') continue;
    CharacterKind kind = u_isdigit(c) != 0 ? CharacterKind::digit : CharacterKind::other;
    if (u_isalpha(c) != 0)
      kind = c >= 0x3040 && c <= 0x9FFF ? CharacterKind::ideograph : CharacterKind::letter;
    const bool starts_word = std::exchange(previous, kind) != kind || kind == CharacterKind::ideograph;
    if (kind == CharacterKind::other) continue;
    if (starts_word && form.length() > 0) form.append(u' ');
    form.append(c);
  }
  std::string bytes;
  return form.toUTF8String(bytes);
}

AnswerKey::AnswerKey(ValuesByType values, std::set<std::string> unsure, std::span<const Listing> listings,
                     int judged_from)
    : values_(std::move(values)), unsure_(std::move(unsure)), judged_from_(judged_from) {
  std::vector<std::size_t> hashes;
  for (const Listing& listing : listings) {
    hashes.clear();
    add_phrase_hashes(listing.title, hashes);
    add_phrase_hashes(listing.description, hashes);
    std::ranges::sort(hashes);
    hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
    for (const std::size_t hash : hashes) ++listings_[hash];
  }
}

AnswerKey AnswerKey::of_answers(ValuesByType values, std::set<std::string> wrong,
                                std::span<const Listing> listings) {
  AnswerKey key(std::move(values), {}, listings, std::numeric_limits<int>::max());
  key.judged_ = std::move(wrong);
  for (const auto& [type, phrases] : key.values_) key.judged_.insert(phrases.begin(), phrases.end());
  return key;
}

int AnswerKey::listings(const std::string& phrase) const {
  const auto found = listings_.find(std::hash<std::string_view>()(phrase));
  return found == listings_.end() ? 0 : found->second;
}

bool AnswerKey::is_too_rare(const std::string& phrase) const {
  const int count = listings(phrase);
  return count > 0 && count < judged_from_ && !judged_.contains(phrase);
}

std::vector<SolvedCategory> read_suite(const std::filesystem::path& folder, const Encoding& encoding) {
  Catalog catalog = read_catalog({.listings = {folder / "listings.csv"},
                                  .taxonomy = folder / "taxonomy.csv",
                                  .pool_below = 0,
                                  .encoding = encoding});
  const Table gold = read_table(folder / "gold.csv", {}, encoding);
  const Column category_column = gold.column({"category"});
  const Column type_column = gold.column({"attribute_type"});
  const Column value_column = gold.column({"value"});
  std::map<CategoryPath, AnswerKey::ValuesByType> values;
  for (const Row& row : gold.rows) {
    values[CategoryPath(row[category_column])][row[type_column]].insert(answer_form(row[value_column]));
  }
  std::map<CategoryPath, int> judged_from = read_judged_from(folder / "judged_from.json");
  std::vector<SolvedCategory> suite;
  for (Category& category : catalog.categories) {
    const CategoryPath path(category.name);
    if (!values.contains(path)) continue;
    std::set<std::string> unsure = values[path][std::string(kUnsure)];
    values[path].erase(std::string(kUnsure));
    AnswerKey answers(values[path], std::move(unsure), category.listings, judged_from[path]);
    suite.push_back({folder.string(), std::move(category), std::move(answers)});
  }
  if (suite.empty()) {
    throw InputError(fmt::format("{}: names no category of the listings. Spell them as in listings.csv.",
                                 gold.path.string()));
  }
  return suite;
}

}  // namespace facetry
