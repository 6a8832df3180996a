#include "review/guard.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <random>

#include "base/digest.h"
#include "base/text.h"

namespace facetry {
namespace {

/// Compares digests, so that the time taken does not reveal where two secrets differ.
bool is_same_secret(std::string_view a, std::string_view b) { return sha256(a) == sha256(b); }

bool is_from_another_site(const httplib::Request& request) {
  const std::string host = request.get_header_value("Host");
  const std::string origin = request.get_header_value("Origin");
  if (request.has_header("Origin") && origin != "http://" + host && origin != "https://" + host) return true;
  // A link to the page itself may be followed from anywhere.
  const std::string site = request.get_header_value("Sec-Fetch-Site");
  return request.path != "/" && (site == "cross-site" || site == "same-site");
}

}  // namespace

bool is_loopback(const std::string& host) {
  static const RE2 loopback(R"((?i)::1|(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?)");
  return RE2::FullMatch(host, loopback);
}

std::string random_token() {
  std::random_device source("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

std::optional<Refusal> Guard::check(const httplib::Request& request) const {
  // The Host check stops DNS rebinding: another site can point its name at this machine, but its requests
  // then carry that name.
  if (token_.empty() && !is_loopback(request.get_header_value("Host")))
    return Refusal{403, "Open this page as localhost. To reach it by another name, serve it with --token."};
  if (is_from_another_site(request)) return Refusal{403, "Requests from other sites are refused."};
  if (!token_.empty() && !has_token(request))
    return Refusal{401, "Open the address that `facetry serve` printed, with its token."};
  // Other methods are refused, as httplib would read their body without a limit.
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST")
    return Refusal{405, "Send GET or POST."};
  // Requiring JSON stops cross-site forms, which cannot send this content type.
  if (request.method == "POST" && !request.get_header_value("Content-Type").starts_with("application/json"))
    return Refusal{415, "Send application/json."};
  return std::nullopt;
}

std::string Guard::cookie() const {
  return token_.empty() ? "" : cookie_pair() + "; HttpOnly; SameSite=Lax; Path=/";
}

bool Guard::has_token(const httplib::Request& request) const {
  return is_same_secret(request.get_param_value("token"), token_) ||
         is_same_secret(request.get_header_value("Authorization"), "Bearer " + token_) ||
         std::ranges::any_of(split(request.get_header_value("Cookie"), ';'),
                             [&](const std::string& pair) { return is_same_secret(pair, cookie_pair()); });
}

/// Servers on one machine share their cookies, so the cookie's name depends on the token.
std::string Guard::cookie_pair() const {
  const std::string digest = sha256(token_);
  return fmt::format("facetry-{:.8}={}", digest, digest);
}

}  // namespace facetry
