#include "io/feed/markup.h"

#include <algorithm>
#include <random>

#include "tests/support/properties.h"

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

TEST(Markup, ReadsTagsAsABrowserDoes) {
  for (const char* html :
       {R"(<P title="a > b" class='>'>Red</P>)", "<p>Red<img src=\"cut", "<p class=\"open>Red</p>",
        "<!DOCTYPE html><head><title>Shop</title></head>Red", "<!-->Red<!-- <p>cut", "<?xml?><o:p>Red</o:p>",
        "<SCRIPT>if (a<b) write('<!--</iframe>')</Script >Red", "<svg><title/></svg>Red"})
    EXPECT_EQ(strip_markup(html), "Red") << html;
  EXPECT_EQ(strip_markup("<p>&lt;b&gt; &amp;lt; &#146; &check; &#4294967295; &#00000000065;</p>"),
            "<b> &lt; ’ ✓ \uFFFD A");
}

TEST(Markup, ReadsMisnestedTags) {
  EXPECT_EQ(strip_markup("<table><math><th><mo><select></table>Red"), "Red");
  EXPECT_EQ(strip_markup("<table><svg><desc><![CDATA[x]]> </desc></svg><td>Red</table>"), "Red");
}

TEST(Markup, KeepsCellsApartAndStylesHiddenHoweverLong) {
  std::string html = "<table>";
  std::string text;
  for (int row = 0; row < 2000; ++row) {
    html += "<tr><td><b>X</b>L</td><style>a<b{}</style><td>Red</td></tr>";
    text += "XL\nRed\n";
  }
  EXPECT_EQ(strip_markup(html + "</table>End"), text + "End");
}

RC_GTEST_PROP(Markup, KeepsEveryWordAmongAnyTags, ()) {
  const auto name =
      rc::gen::element<std::string>("table", "tr", "td", "th", "caption", "select", "option", "math", "mo",
                                    "svg", "desc", "frameset", "body", "html", "p", "b", "a");
  std::string html = "<br>";
  std::string words;
  for (int word = 0; const std::string& tag : *rc::gen::container<std::vector<std::string>>(name)) {
    html += *rc::gen::element<std::string>("<", "</") + tag +
            *rc::gen::element<std::string>(">", " a='>'>", "/>");
    if (*rc::gen::arbitrary<bool>()) continue;
    html += std::to_string(++word) + "&amp;";
    words += std::to_string(word) + "&";
  }
  std::string text = strip_markup(html);
  std::erase(text, '\n');
  RC_ASSERT(text == words);
}

TEST(Markup, AnyScrapsOfMarkupAreRead) {
  const std::vector<std::string> scraps{
      "<table>",    "</table>",  "<math>",     "<svg>",    "<th>",   "<mo>",  "<select>", "<title>",
      "<template>", "<![CDATA[", "]]>",        "<!--",     "-->",    "<a b=", "<",        "</",
      ">",          "\"",        "'",          "&",        "&#",     "&#x",   "&not",     "&amp",
      ";",          "0",         "4294967295", "FFFFFFFF", "D800",   "13",    " ",        "\n",
      "\r",         "\f",        "\x01",       "è",        "\uFEFF", "\uFFFF"};
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string html = "<p>Red</p>";
    for (auto count = random() % 24; count > 0; --count) html += scraps[random() % scraps.size()];
    ASSERT_TRUE(strip_markup(html).starts_with("Red")) << html;
  }
}

}  // namespace
}  // namespace facetry
