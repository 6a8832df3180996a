#include "keywords/words/wordnet.h"

#include <algorithm>
#include <charconv>

#include "base/enums.h"

namespace facetry {
namespace {

/// Reads the space-separated fields of the line that `rest` starts with.
class LineReader {
 public:
  explicit LineReader(std::string_view rest) : rest_(rest.substr(0, rest.find('\n'))) {}

  std::string_view text() {
    const std::string_view field = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(rest_.size(), field.size() + 1));
    return field;
  }

  std::uint32_t number(int base = 10) {
    const std::string_view field = text();
    std::uint32_t value = 0;
    std::from_chars(field.begin(), field.end(), value, base);
    return value;
  }

  void skip(std::uint32_t count) {
    while (count-- > 0) text();
  }

 private:
  std::string_view rest_;
};

/// Returns the rest of a sorted file from the line whose first field is `lemma`, or nothing if there is no
/// such line.
std::string_view find_line(std::string_view file, std::string_view lemma) {
  std::size_t low = 0;
  std::size_t high = file.size();
  while (low < high) {
    const std::size_t middle = low + (high - low) / 2;
    const std::size_t start = middle == 0 ? 0 : file.rfind('\n', middle - 1) + 1;
    const std::string_view found = file.substr(start, file.find(' ', start) - start);
    if (found == lemma) return file.substr(start);
    if (found < lemma) {
      low = std::min(file.find('\n', middle), high - 1) + 1;
    } else {
      high = start;
    }
  }
  return {};
}

PartOfSpeech part_of(std::string_view letter) {
  if (letter == "n") return PartOfSpeech::noun;
  if (letter == "v") return PartOfSpeech::verb;
  return letter == "r" ? PartOfSpeech::adverb : PartOfSpeech::adjective;
}

}  // namespace

WordNet::WordNet(const std::filesystem::path& folder) {
  for (const std::string part : {"noun", "verb", "adj", "adv"}) {
    files_.push_back({MappedFile(folder / ("index." + part)), MappedFile(folder / ("data." + part))});
  }
}

std::filesystem::path WordNet::default_folder() { return FACETRY_WORDNET_FOLDER; }

std::vector<SynsetId> WordNet::senses(std::string_view lemma, PartOfSpeech part) const {
  if (lemma.empty()) return {};
  std::string entry(lemma);
  std::ranges::replace(entry, ' ', '_');
  LineReader fields(find_line(files_[index_of(part)].index.bytes(), entry));
  fields.skip(2);
  std::vector<SynsetId> found(fields.number());
  fields.skip(fields.number() + 2);
  for (SynsetId& id : found) id = {part, fields.number()};
  return found;
}

bool WordNet::knows(std::string_view lemma) const {
  return std::ranges::any_of(kPartsOfSpeech, [&](PartOfSpeech part) { return !senses(lemma, part).empty(); });
}

Synset WordNet::synset(SynsetId id) const {
  LineReader fields(files_[index_of(id.part)].data.bytes().substr(id.offset));
  fields.skip(2);
  const bool is_satellite = fields.text() == "s";
  Synset found;
  found.lemmas.resize(fields.number(16));
  for (std::string& lemma : found.lemmas) {
    const std::string_view word = fields.text();
    lemma = word.substr(0, word.find('('));
    std::ranges::replace(lemma, '_', ' ');
    fields.skip(1);
  }
  std::string_view upwards = id.part == PartOfSpeech::adjective ? "=" : "@";
  if (is_satellite) upwards = "&";
  for (std::uint32_t pointers = fields.number(); pointers > 0; --pointers) {
    const std::string_view symbol = fields.text();
    const std::uint32_t offset = fields.number();
    const PartOfSpeech part = part_of(fields.text());
    fields.skip(1);
    if (symbol.starts_with(upwards)) found.broader.push_back({part, offset});
  }
  return found;
}

std::vector<SynsetId> WordNet::ancestry(SynsetId id) const {
  std::vector<SynsetId> found{id};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const SynsetId broader : synset(found[i]).broader) {
      if (std::ranges::find(found, broader) == found.end()) found.push_back(broader);
    }
  }
  return found;
}

}  // namespace facetry
