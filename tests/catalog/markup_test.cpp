#include "catalog/markup.h"

#include <gtest/gtest.h>

namespace facetry {
namespace {

TEST(Markup, KeepsBlocksApartAndInlineTextTogether) {
  EXPECT_EQ(strip_markup("<li>Red</li><li>Blue&nbsp;XL</li>"), "Red\nBlue XL");
  EXPECT_EQ(strip_markup("Red<br>Blue"), "Red\nBlue");
  EXPECT_EQ(strip_markup("<p> <b>Li</b>Po  <i>pack</i> </p>\n\n<p>5 kg</p>"), "LiPo pack\n5 kg");
  EXPECT_EQ(strip_markup("<table><tr><td>Size</td><td>XL</td></tr></table>"), "Size\nXL");
}

TEST(Markup, DecodesEntities) {
  EXPECT_EQ(strip_markup("Men&#39;s Cr&egrave;me &amp; more, size <M>"), "Men's Crème & more, size <M>");
}

TEST(Markup, DropsWhatABrowserHides) {
  EXPECT_EQ(strip_markup("<style>p {}</style>Red<!-- old --><script>run()</script>"), "Red");
}

TEST(Markup, LeavesPlainTextAlone) {
  for (const char* text : {"<5 kg", "R&D", "S<M<L", "Shirt <S>", "Cut&notch", "a  <  b > c", ""}) {
    EXPECT_EQ(strip_markup(text), text);
  }
  EXPECT_EQ(strip_markup("<p>R&D, <5 kg</p>"), "R&D, <5 kg");
}

}  // namespace
}  // namespace facetry
