#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <string>
#include <vector>

// tests/CMakeLists.txt gives RapidCheck its seed.
namespace facetry {

/// Generates valid UTF-8 from pieces that tokenizers, parsers and spreadsheets trip over.
inline rc::Gen<std::string> awkward_text() {
  static const std::vector<std::string> pieces{
      "Red", "kart", "1",  "007", "/", "-",  ".",  ",", ";", "\"",   "'", "=",       "+",  "@",       "#",
      "<b>", "&",    "\\", " ",   " ", "\t", "\n", "è", "ß", "红色", "🔥", "e\u0301", "oz", "_x000D_", "TRUE"};
  return rc::gen::map(
      rc::gen::scale(0.1, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))),
      [](const std::vector<std::string>& chosen) {
        std::string text;
        for (const std::string& piece : chosen) text += piece;
        return text;
      });
}

}  // namespace facetry
