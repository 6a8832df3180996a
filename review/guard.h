#pragma once

#include <httplib.h>

#include <optional>
#include <string>

namespace facetry {

/// Whether only this machine can reach a name or an address.
bool is_loopback(const std::string& host);

std::string random_token();

struct Refusal {
  int status = 0;
  std::string reason;
};

/// Turns away the requests that another site's page could make a browser send, and those without the token.
class Guard {
 public:
  /// With no token, only requests to a loopback name pass.
  explicit Guard(std::string token) : token_(std::move(token)) {}

  [[nodiscard]] std::optional<Refusal> check(const httplib::Request& request) const;

  /// Returns the value for `Set-Cookie`, so that a browser needs the token only in its first address. It is
  /// empty if there is no token.
  [[nodiscard]] std::string cookie() const;

 private:
  [[nodiscard]] bool has_token(const httplib::Request& request) const;
  [[nodiscard]] std::string cookie_pair() const;

  std::string token_;
};

}  // namespace facetry
