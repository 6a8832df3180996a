#include "review/guard.h"

#include <gtest/gtest.h>

namespace facetry {
namespace {

constexpr int kPasses = 0;

int status_of(const Guard& guard, httplib::Headers headers, const std::string& method = "GET",
              const std::string& path = "/api/categories") {
  httplib::Request request;
  request.method = method;
  request.path = path;
  request.headers = std::move(headers);
  if (!request.has_header("Host")) request.set_header("Host", "localhost:8642");
  return guard.check(request).value_or(Refusal{kPasses, ""}).status;
}

TEST(Guard, WithoutATokenOnlyLoopbackNamesPass) {
  for (const char* host : {"localhost", "LOCALHOST:80", "127.0.0.1:8642", "[::1]:8642"})
    EXPECT_EQ(status_of(Guard(""), {{"Host", host}}), kPasses) << host;
  for (const char* host : {"", "shop.example", "localhost.example", "127.0.0.1.example:8642", "0.0.0.0:8642"})
    EXPECT_EQ(status_of(Guard(""), {{"Host", host}}), 403) << host;
}

TEST(Guard, RefusesWhatAnotherSitesPageCouldSend) {
  const Guard guard("");
  const httplib::Headers::value_type json{"Content-Type", "application/json"};
  EXPECT_EQ(status_of(guard, {json, {"Origin", "http://localhost:8642"}}, "POST"), kPasses);
  for (const char* origin : {"http://shop.example", "http://localhost:9000", "null", ""})
    EXPECT_EQ(status_of(guard, {json, {"Origin", origin}}, "POST"), 403) << origin;
  for (const char* type : {"text/plain", "application/x-www-form-urlencoded", "multipart/form-data"})
    EXPECT_EQ(status_of(guard, {{"Content-Type", type}}, "POST"), 415) << type;
  EXPECT_EQ(status_of(guard, {{"Sec-Fetch-Site", "cross-site"}}), 403);
  EXPECT_EQ(status_of(guard, {{"Sec-Fetch-Site", "cross-site"}}, "GET", "/"), kPasses);
}

TEST(Guard, ATokenIsNeededUnderEveryName) {
  const Guard guard("open-sesame");
  const std::string cookie = guard.cookie().substr(0, guard.cookie().find(';'));
  EXPECT_EQ(status_of(guard, {}), 401);
  EXPECT_EQ(status_of(guard, {{"Authorization", "Bearer open"}}), 401);
  EXPECT_EQ(status_of(Guard("another"), {{"Cookie", cookie}}), 401);
  EXPECT_EQ(status_of(guard, {{"Host", "team.example"}, {"Authorization", "Bearer open-sesame"}}), kPasses);
  EXPECT_EQ(status_of(guard, {{"Cookie", "theme=dark; " + cookie}}), kPasses);
  EXPECT_EQ(status_of(guard, {{"Cookie", cookie}, {"Origin", "http://shop.example"}}), 403);
}

}  // namespace
}  // namespace facetry
