#include "review/server.h"

#include <spdlog/spdlog.h>

#include "facetry/input.h"
#include "pages/assets.h"
#include "pages/html.h"
#include "review/api.h"
#include "review/guard.h"

namespace facetry {
namespace {

using httplib::Request;
using httplib::Response;
using nlohmann::json;

constexpr std::size_t kConnections = 64;  // A browser opens spare connections, and each holds a thread.
constexpr std::size_t kLargestRequest = 16 << 20;

void send_json(Response& response, int status, const json& body) {
  response.status = status;
  // Naming a charset keeps httplib from compressing the reply with Brotli, which would take longer than the
  // rest of the request.
  response.set_content(body.dump(-1, ' ', false, json::error_handler_t::replace),
                       "application/json; charset=utf-8");
}

void send_failure(const Request& /*request*/, Response& response, const std::exception_ptr& failure) try {
  std::rethrow_exception(failure);
} catch (const RefusedRows& refusal) {
  const RefusedRows::Fault& fault = refusal.faults().front();
  send_json(response, 400,
            {{"error", "Nothing was stored: " + fault.problem}, {"near_type", fault.near_type}});
} catch (const InputError& error) {
  send_json(response, 400, {{"error", error.what()}});
} catch (const json::exception& error) {
  send_json(response, 400, {{"error", error.what()}});
} catch (const std::exception& error) {
  spdlog::error("error: {}", error.what());
  send_json(response, 500, {{"error", error.what()}});
}

/// Reads a request's body, and limits its decompressed size, since httplib's own limit checks only
/// `Content-Length`.
std::optional<Refusal> read_body(const httplib::ContentReader& read, std::string& body) {
  bool fits = true;
  const bool is_whole = read([&](const char* bytes, std::size_t size) {
    fits = fits && body.size() + size <= kLargestRequest;
    if (fits) body.append(bytes, size);
    return fits;
  });
  if (!fits) return Refusal{413, fmt::format("Send at most {} MiB at a time.", kLargestRequest >> 20)};
  if (!is_whole) return Refusal{400, "The request was cut short. Send it again."};
  return std::nullopt;
}

void configure(httplib::Server& server, const Guard& guard) {
  server.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
  server.set_tcp_nodelay(true);
  // httplib's own options would let a second server share the port, unnoticed.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
  });
  // Each connection serves one request, so that a refused request's unread body cannot pass for the next
  // request.
  server.set_keep_alive_max_count(1);
  server.set_default_headers({{"Cache-Control", "no-store"},
                              {"Referrer-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"X-Frame-Options", "DENY"}});
  server.set_exception_handler(send_failure);
  server.set_pre_routing_handler([&guard](const Request& request, Response& response) {
    const std::optional<Refusal> refusal = guard.check(request);
    if (refusal) send_json(response, refusal->status, {{"error", refusal->reason}});
    return refusal ? httplib::Server::HandlerResponse::Handled : httplib::Server::HandlerResponse::Unhandled;
  });
}

void add_api(httplib::Server& server, Review& review) {
  for (const auto& [name, handler] : reading_handlers()) {
    server.Get("/api/" + name, [&review, read = handler](const Request& request, Response& response) {
      // The status is taken first, so that a reply which says that learning is over holds what was learnt.
      const LearningStatus status = review.learning();
      json reply = read(review, request.params);
      reply.update({{"learning", status.is_busy}, {"failure", status.failure}});
      send_json(response, 200, reply);
    });
  }
  // Every path comes here, as httplib would read the whole body for one that has no handler.
  server.Post(R"([\s\S]*)", [&review](const Request& request, Response& response,
                                      const httplib::ContentReader& read) {
    const Handlers& handlers = writing_handlers();
    const auto handler =
        std::ranges::find(handlers, request.path, [](const auto& one) { return "/api/" + one.first; });
    std::string body;
    const std::optional<Refusal> refusal =
        handler == handlers.end() ? Refusal{404, "There is no such call."} : read_body(read, body);
    if (refusal) {
      send_json(response, refusal->status, {{"error", refusal->reason}});
      return;
    }
    send_json(response, 200, handler->second(review, json::parse(body)));
  });
}

int take_port(httplib::Server& server, const ServerOptions& options) {
  if (options.port != 0 && server.bind_to_port(options.host, options.port)) return options.port;
  if (const int port = options.port == 0 ? server.bind_to_any_port(options.host) : 0; port > 0) return port;
  throw InputError(fmt::format("Cannot listen on {}, port {}. Check --host, or choose another --port.",
                               options.host, options.port));
}

std::string address_of(const ServerOptions& options) {
  std::string host = options.host;
  if (host == "0.0.0.0" || host == "::") {
    std::array<char, HOST_NAME_MAX + 1> name{};
    gethostname(name.data(), HOST_NAME_MAX);
    host = name.data();
  }
  return fmt::format("http://{}:{}/{}", host.find(':') == std::string::npos ? host : '[' + host + ']',
                     options.port, options.token.empty() ? "" : "?token=" + options.token);
}

}  // namespace

void serve(Review& review, ServerOptions options, const std::function<void(const std::string&)>& on_ready) {
  if (options.token.empty() && !is_loopback(options.host)) options.token = random_token();
  const Guard guard(options.token);
  httplib::Server server;
  configure(server, guard);
  options.port = take_port(server, options);

  const auto [head, tail] = html_page(kAppScript);
  server.Get("/", [&guard, page = head + tail](const Request& /*request*/, Response& response) {
    if (const std::string cookie = guard.cookie(); !cookie.empty()) response.set_header("Set-Cookie", cookie);
    response.set_content(page, "text/html; charset=utf-8");
  });
  add_api(server, review);
  on_ready(address_of(options));
  server.listen_after_bind();
}

}  // namespace facetry
