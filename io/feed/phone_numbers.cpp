#include "io/feed/phone_numbers.h"

#include <absl/strings/ascii.h>
#include <phonenumbers/phonenumberutil.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace facetry {
namespace {

using i18n::phonenumbers::PhoneNumber;
using i18n::phonenumbers::PhoneNumberUtil;

constexpr std::size_t kFewestDigits = 7;
constexpr std::size_t kMostDigits = 17;  // E.164 allows 15, after a prefix such as 00.

/// What libphonenumber must confirm about a number. Layouts that look more like product codes need stricter
/// proof.
enum class Proof : std::uint8_t { possible, valid, mobile };

bool is_number_of(const std::string& region, std::string_view written, Proof proof) {
  const PhoneNumberUtil& plans = *PhoneNumberUtil::GetInstance();
  PhoneNumber number;
  if (plans.Parse(std::string(written), region, &number) != PhoneNumberUtil::NO_PARSING_ERROR ||
      plans.IsPossibleNumberWithReason(number) != PhoneNumberUtil::IS_POSSIBLE)
    return false;
  if (proof == Proof::mobile) return plans.GetNumberType(number) == PhoneNumberUtil::MOBILE;
  return proof == Proof::possible || plans.IsValidNumber(number);
}

/// A way to write a phone number that is recognised without a cue such as "call". Nearly any digits are a
/// number somewhere, so only the countries that use the layout are checked.
struct Layout {
  RE2 pattern;
  std::vector<std::string> regions;
  Proof proof;
};

bool needs_no_cue(std::string_view written) {
  static const std::array<Layout, 10> layouts{{
      // +44 20 7946 0958, 0044 20 7946 0958
      {{R"(\(?(?:\+ ?[1-9](?:\d{0,2}\D+\d.*|\d{3,}.*)|00 ?[1-9]\d{0,2}\)? .{9,}))"}, {"DE"}, Proof::possible},
      // (212) 555-0103, 1-212-555-0103
      {{R"((?:1[ .-]?)?(?:\([2-9]\d\d\)[ .-]*\d{3}[ .-]*|[2-9]\d\d[.-]\d{3}[.-])\d{4})"},
       {"US"},
       Proof::possible},
      // 212 555 0103, 2125550103
      {{R"((?:1[ .-])?[2-9]\d\d(?:[ ./-]+\d{3}[ .-]*|\d{3})\d{4}|1[2-9]\d\d[ .-]\d{3}[ .-]\d{4})"},
       {"US"},
       Proof::valid},
      // 07700 900129, 07700900129, (020) 7946 0958
      {{R"(\(?0[1-9]\d{1,3}\)? (?:\d{3,4} ?\d{3,4})|07\d{9})"}, {"GB"}, Proof::possible},
      // 01 99 00 12 34, 030 / 23125 123, 03-1234-5678
      {{R"(0[1-9](?:[ .-]\d\d){4}|(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}(?: | ?/ ?| - ))\d{3}(?:[ -]?\d){3,5})"
        R"(|0[1-9]\d{0,2}-\d{3,4}(?:[ -]\d{3,4}|[ -]\d\d[ -]\d\d))"},
       {"DE", "FR", "AU", "JP", "IT", "NL", "SE", "IN", "TR", "ZA", "KR", "ID", "BE", "CH"},
       Proof::valid},
      // 0171-3920116, 0639981234
      {{R"(0[1-9]\d{0,3}-\d{6,8}|0[1-9]\d{8,10})"}, {"DE", "FR", "AU", "JP", "NL", "IN"}, Proof::mobile},
      // (11) 91234-5678
      {{R"(\([1-9]\d\) ?\d{4,5}[ -]?\d{4})"}, {"BR", "MX"}, Proof::valid},
      // 8 (912) 345-67-89
      {{R"([78][ -]?\(?\d{3}\)?[ -]?\d{3}[ -]\d\d[ -]\d\d|89\d{9})"}, {"RU"}, Proof::valid},
      // 612 34 56 78, 312 345 6789, 81234 56789
      {{R"([3-9]\d\d (?:\d{3} \d{3,4}|\d\d \d\d \d\d|\d{7})|[6-9]\d{4} \d{5})"},
       {"ES", "PL", "PT", "IT", "IN"},
       Proof::mobile},
      // 131 2345 6789
      {{R"(1[3-9]\d(?:[ -]\d{4}[ -]|\d{4})\d{4})"}, {"CN"}, Proof::mobile},
  }};
  return std::ranges::any_of(layouts, [&](const Layout& layout) {
    return RE2::FullMatch(written, layout.pattern) &&
           std::ranges::any_of(layout.regions, [&](const std::string& region) {
             return is_number_of(region, written, layout.proof);
           });
  });
}

/// What the words before a number say of it.
enum class Lead : std::uint8_t {
  nothing,
  code,    ///< "part no."
  device,  ///< "phone", which may as well name the product.
  cue,     ///< "call", "phone:"
};

Lead lead_of(std::string_view before) {
  static const std::string device = "(?:tele|télé|cell)?phone|tel[eé]fon[eo]?|telefoon|телефон";
  static const std::string filler =
      R"((?:[\s.:#!=>()/-]+(?:us|me|now|today|at|on|or|to|text|no|nr|n°|number|nummer|uns|unter|nous|moi|au|al))*)"
      R"([\s.:#!=>()/-]*$)";
  static const RE2 cue(
      R"((?:(?:^|[^a-z\x{DF}-\x{1FFF}])(?:call|text|txt|t[eé]l|tlf|tfno|sms|fax|whats ?app|wa\.me|viber)"
      R"(|wechat|contact[oe]?|contactez|contato|kontakt|hotline|helpline|anrufen|appelez|llam[ae]r?|ligue|chiama)"
      R"(|тел|звоните|(?:)" +
      device +
      R"(|ph|mob|mobile?|cell?|handy|portable|m[oó]vil|cel+ular)(?:\.? ?[:#\n]|\.| ?n(?:o|r|umber|ummer)\b)))"
      R"(|电话|電話|手机号码?|手机:|微信|联系|전화|연락처|هاتف|[☎☏✆📞])(?:番号|号码)?)" +
      filler);
  static const RE2 named_device(R"((?:^|[^a-z])(?:)" + device + "|ring) $");
  static const RE2 code(
      R"(\b(?:part|p/?n|mpn|oem?|sku|model|item|art|artikel|r[eé]f|serial|s/n|isbn(?:-?1[03])?|ean|upc|gtin|asin)"
      R"(|code|replaces)(?:[\s.:#-]*(?:no|nr|number|nummer))?[\s.:#-]*$)");
  if (RE2::PartialMatch(before, cue)) return Lead::cue;
  if (RE2::PartialMatch(before, named_device)) return Lead::device;
  return RE2::PartialMatch(before, code) ? Lead::code : Lead::nothing;
}

using Groups = std::span<const std::string_view>;

/// Whether the groups are sizes, years or models in a row: `36 38 40 42`, `98 99 00 01 02`, `850 900 1800`,
/// `206 207 307`.
bool is_series(Groups groups) {
  if (groups.size() < 2) return false;
  const auto all_pairs = [&](auto holds) {
    return std::ranges::adjacent_find(groups, std::not_fn(holds)) == groups.end();
  };
  const auto is_next_year = [](std::string_view a, std::string_view b) {
    return a.size() == 2 && b.size() == 2 && (100 + 10 * (b[0] - a[0]) + b[1] - a[1]) % 100 <= 5;
  };
  const auto rises = [](std::string_view a, std::string_view b) { return a.size() == b.size() && a < b; };
  const auto is_round = [](std::string_view group) { return group.ends_with('0'); };
  return all_pairs(is_next_year) ||
         (groups[0][0] != '0' && (all_pairs(rises) || std::ranges::all_of(groups, is_round)));
}

/// Whether the last digit checks the others, as in an ISBN-10, an EAN, or a UPC that may have lost its first
/// zero.
bool is_barcode(std::string_view digits) {
  int isbn = 0;
  int gtin = 0;
  for (std::size_t place = 1; place <= digits.size(); ++place) {
    const int digit = digits[digits.size() - place] - '0';
    isbn += static_cast<int>(place) * digit;
    gtin += place % 2 == 0 ? 3 * digit : digit;
  }
  // One North American number in eleven passes for an ISBN, but none starts as English books do.
  if (digits.size() == 10) return digits[0] <= '1' && isbn % 11 == 0;
  const bool has_gtin_length = digits.size() > 11 || (digits.size() == 11 && digits[0] != '0');
  return has_gtin_length && gtin % 10 == 0;
}

/// Consecutive groups of digits that might be a phone number, and what the words before them suggest.
struct NumberCandidate {
  std::string_view written;
  Groups groups;
  Lead lead = Lead::nothing;

  [[nodiscard]] bool is_phone_number() const {
    static const RE2 decimals(R"(\d\.\d\d? [+\d]+\.\d)");
    if (written.find('+') != std::string_view::npos)
      return !RE2::PartialMatch(written, decimals) && needs_no_cue(written);
    if (lead == Lead::code || (groups.size() == 1 && is_barcode(written))) return false;
    // Fewer digits after a trunk prefix are far more often a product's reference.
    if (groups[0][0] == '0' && std::ranges::count_if(written, absl::ascii_isdigit) < 10) return false;
    return (written.starts_with('(') || !is_series(groups)) && needs_no_cue(written);
  }

  [[nodiscard]] bool is_cued() const {
    static const RE2 years_or_date(
        R"((?:(?:19|20)\d\d\D*){2,}|\d\d?[./-]\d\d?[./-]20\d\d\b.*|20\d\d-\d\d-\d\d\b.*)");
    const bool is_cue = lead == Lead::cue || (lead == Lead::device && groups.size() > 1 &&
                                              groups[1].size() > 1 && !is_series(groups));
    return is_cue && !RE2::FullMatch(written, years_or_date);
  }
};

/// Finds the numbers of one text, from its start to its end.
class NumberFinder {
 public:
  explicit NumberFinder(std::string_view text) : text_(text) {}

  std::vector<std::string_view> find() && {
    std::vector<std::string_view> groups;
    const auto take_all = [&] {
      for (Groups left = groups; !left.empty();) left = left.subspan(std::max<std::size_t>(take(left), 1));
      groups.clear();
    };
    for (const char* next = text_.begin();
         (next = std::find_if(next, text_.end(), absl::ascii_isdigit)) != text_.end();) {
      if (!groups.empty() && !is_group_separator({groups.back().end(), next})) take_all();
      next = groups.emplace_back(next, std::find_if_not(next, text_.end(), absl::ascii_isdigit)).end();
    }
    take_all();
    return std::move(numbers_);
  }

 private:
  static bool is_group_separator(std::string_view gap) {
    return gap.size() <= 3 && gap.find_first_not_of(" ()./-") == std::string_view::npos;
  }

  /// Takes the longest number that starts with the first group, and returns how many groups it has.
  std::size_t take(Groups groups) {
    const char* start = groups.front().data();
    for (const std::string_view sign : {"+ ", "+", "("}) {
      if (before(start).ends_with(sign)) start -= sign.size();
    }
    std::vector<NumberCandidate> candidates;
    for (std::size_t count = 1, digits = 0; count <= groups.size(); ++count) {
      const std::string_view last = groups[count - 1];
      digits += last.size();
      if (digits > kMostDigits) break;
      if (digits >= kFewestDigits && may_end(last.end()))
        candidates.insert(candidates.begin(), {{start, last.end()}, groups.first(count)});
    }
    if (candidates.empty()) return 0;
    const Lead lead = continues_list(start) ? Lead::cue : lead_of(before(start));
    if (lead != Lead::cue && !may_start(start)) return 0;
    for (NumberCandidate& candidate : candidates) candidate.lead = lead;

    auto found = std::ranges::find_if(candidates, &NumberCandidate::is_phone_number);
    if (found == candidates.end()) found = std::ranges::find_if(candidates, &NumberCandidate::is_cued);
    if (found == candidates.end()) return 0;
    numbers_.push_back(found->written);
    return found->groups.size();
  }

  [[nodiscard]] std::string_view before(const char* place) const {
    constexpr std::ptrdiff_t kReach = 60;
    return {place - std::min(kReach, place - text_.begin()), place};
  }

  /// Whether a number follows another in a list, as in `call 555-0142 or 555-0143`.
  [[nodiscard]] bool continues_list(const char* start) const {
    static const RE2 link(R"( ?[/,;] ?| (?:or|oder|ou|o) )");
    return !numbers_.empty() && numbers_.back().end() <= start &&
           RE2::FullMatch(std::string_view(numbers_.back().end(), start), link);
  }

  /// No number starts inside a code or an amount.
  [[nodiscard]] bool may_start(const char* start) const {
    static const RE2 inside(R"((?:[a-z\d#$€£]|[a-z\d][_-]|\d[.,])$)");
    return *start == '+' || *start == '(' || !RE2::PartialMatch(before(start), inside);
  }

  /// No number ends inside a code, or before a unit.
  [[nodiscard]] bool may_end(const char* end) const {
    static const RE2 extension(R"(^(?:x|ext\.? ?)\d{1,5}\b)");
    static const RE2 goes_on(R"(^(?:[a-z%"]|[_-][a-z\d]|\.\d| (?:[kmg]?hz|mah|[cm]m|rpm|[mgt]b|kg|ml)\b))");
    const std::string_view after(end, text_.end());
    return RE2::PartialMatch(after, extension) || !RE2::PartialMatch(after, goes_on);
  }

  std::string_view text_;
  std::vector<std::string_view> numbers_;
};

}  // namespace

std::vector<std::string_view> find_phone_numbers(std::string_view text) { return NumberFinder(text).find(); }

}  // namespace facetry
