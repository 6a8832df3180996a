#include "discovery/naming/value_sample.h"

namespace facetry {

Vector ValueSample::direction(const PretrainedVectors& pretrained) const {
  std::vector<std::string> texts;
  for (const std::span<const WordId> value : values) {
    for (const WordId id : value) {
      const Word& word = vocabulary[id];
      if (word.function == Function::content && !word.has_digit && !word.unit) texts.push_back(word.text);
    }
  }
  return unit_rows(pretrained.look_up(texts).vectors).colwise().sum().normalized();
}

std::string capitalised(std::string word) {
  if (word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
  return word;
}

}  // namespace facetry
