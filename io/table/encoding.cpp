
#include <fmt/format.h>
#include <unicode/ucnv.h>

#include "base/text.h"
#include "facetry/input.h"

namespace facetry {

Encoding::Encoding(const std::string& name) : name_(lower_case(name)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
  if (name.empty() || converter.isNull() != 0) {
    throw InputError(fmt::format(
        "\"{}\" is no known encoding. Give a name such as windows-1252, windows-1251 or shift_jis.", name));
  }
  // Files that go by the name of Latin-1 hold the € and the ’ of Windows, as browsers also assume.
  if (ucnv_getType(converter.getAlias()) == UCNV_LATIN_1) name_ = "windows-1252";
}

}  // namespace facetry
