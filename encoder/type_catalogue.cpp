#include "encoder/type_catalogue.h"

#include <algorithm>
#include <stdexcept>

#include "keywords/words/code_points.h"

namespace facetry {
namespace {

constexpr const char* kEnglish = "en";
constexpr float kSharpnessOfNames = 25;
/// Another language must fit the names by this much more, in summed cosines, since many share `Model`.
constexpr float kLeadOverEnglish = 0.05F;

}  // namespace

Matrix meanings_of(std::span<const std::string> texts, const PretrainedVectors& multilingual) {
  std::vector<std::string> folded(texts.size());
  std::ranges::transform(texts, folded.begin(), fold_keeping_accents);
  return unit_rows(multilingual.look_up(folded).vectors);
}

TypeCatalogue::TypeCatalogue(Names names, std::shared_ptr<const PretrainedVectors> multilingual)
    : names_(std::move(names)), multilingual_(std::move(multilingual)) {
  for (const auto& [language, texts] : names_) meanings_[language] = meanings_of(texts, *multilingual_);
}

int TypeCatalogue::find(std::string_view english_name) const {
  const std::vector<std::string>& names = names_.at(kEnglish);
  const auto found = std::ranges::find(names, english_name);
  if (found == names.end())
    throw std::out_of_range("the span encoder has no type " + std::string(english_name));
  return static_cast<int>(found - names.begin());
}

Matrix TypeCatalogue::types_named(std::span<const std::string> names) const {
  const Matrix asked = meanings_of(names, *multilingual_);
  Matrix cosines = Matrix::Zero(asked.rows(), meanings_.at(kEnglish).rows());
  for (const auto& [language, meanings] : meanings_) cosines = cosines.cwiseMax(asked * meanings.transpose());
  return softmax_rows(kSharpnessOfNames * cosines);
}

const std::vector<std::string>& TypeCatalogue::names_like(std::span<const std::string> names) const {
  const Matrix asked = meanings_of(names, *multilingual_);
  const auto fit_of = [&](const auto& entry) {
    const Matrix cosines = asked * entry.second.transpose();
    // The power makes a name that is spelt the same count for much more than one that only means the same.
    return cosines.rowwise().maxCoeff().array().pow(4).sum() +
           (entry.first == kEnglish ? kLeadOverEnglish : 0);
  };
  return names_.at(std::ranges::max_element(meanings_, {}, fit_of)->first);
}

}  // namespace facetry
