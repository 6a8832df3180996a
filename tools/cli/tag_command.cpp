#include <spdlog/spdlog.h>  // stopwatch.h does not include all that it needs.
#include <spdlog/stopwatch.h>

#include <deque>

#include "catalog/file.h"
#include "catalog/text.h"
#include "search/index_writer.h"
#include "tagging/mention_files.h"
#include "tagging/merging.h"
#include "tools/cli/options.h"
#include "tools/cli/tagging_run.h"

namespace facetry {
namespace {

struct TagRequest {
  TaggingRequest tagging;
  tagging::TaggerOptions options;
  std::vector<std::string> formats;
  bool skips_index = false;
};

/// What a chunk of listings adds to each output.
struct TaggedChunk {
  std::vector<std::string> texts;
  search::SegmentBuilder segment;
  std::map<const Shelf*, std::size_t> bytes;  ///< In mentions.csv.
  std::size_t listings = 0;
  std::size_t mentions = 0;
};

class TagOutputs {
 public:
  TagOutputs(const std::filesystem::path& folder, std::vector<tagging::MentionFile> files, bool has_index)
      : files_(std::move(files)) {
    for (const tagging::MentionFile& file : files_) {
      remove_drafts(folder / file.name);
      drafts_.emplace_back(folder / file.name).append(file.header);
    }
    if (has_index) index_.emplace(folder);
  }

  tagging::Collector new_collector() {
    const auto chunk = std::make_shared<TaggedChunk>();
    chunk->texts.resize(files_.size());
    const auto take = [this, chunk](const Shelf& shelf, const Listing& listing, const tagging::Tagged& tagged,
                                    const tagging::WordBook& book) {
      const std::size_t before = chunk->texts.front().size();
      for (std::size_t i = 0; i < files_.size(); ++i)
        files_[i].append(chunk->texts[i], shelf.name, listing, tagged);
      chunk->bytes[&shelf] += chunk->texts.front().size() - before;
      if (index_) chunk->segment.add(shelf.name, listing, tagged, book);
      ++chunk->listings;
      chunk->mentions += tagged.mentions.size();
    };
    return {take, [this, chunk] {
              chunk->segment.finish();
              return [this, chunk] { write(*chunk); };
            }};
  }

  void commit() {
    for (Draft& draft : drafts_) draft.commit(Keeping::cached);
    if (index_) index_->commit();
  }

  std::size_t listings = 0;
  std::size_t mentions = 0;
  std::map<const Shelf*, std::size_t> bytes;

 private:
  void write(const TaggedChunk& chunk) {
    for (std::size_t i = 0; i < files_.size(); ++i) drafts_[i].append(chunk.texts[i]);
    if (index_) index_->add(chunk.segment);
    for (const auto& [shelf, size] : chunk.bytes) bytes[shelf] += size;
    listings += chunk.listings;
    mentions += chunk.mentions;
  }

  std::vector<tagging::MentionFile> files_;
  std::deque<Draft> drafts_;
  std::optional<search::IndexWriter> index_;
};

ExitStatus run_tag(const TagRequest& request) {
  const spdlog::stopwatch stopwatch;
  const TaggingRun run(request.tagging);
  const std::filesystem::path& out = request.tagging.out;
  const auto is_wanted = [&](const char* format) { return std::ranges::count(request.formats, format) > 0; };
  std::vector files{tagging::mentions_csv()};
  const std::array extras{std::pair("jsonl", tagging::mentions_jsonl()),
                          std::pair("columns", tagging::attributes_csv(run.types())),
                          std::pair("conll", tagging::mentions_conll())};
  for (const auto& [format, file] : extras) {
    if (is_wanted(format)) files.push_back(file);
  }
  TagOutputs outputs(out, files, !request.skips_index);
  tagging::tag_shelves(run.job(request.options), [&] { return outputs.new_collector(); });
  outputs.commit();
  tagging::note_mention_sizes(out, outputs.bytes);
  // What this run did not write is of other listings.
  if (request.skips_index) remove(out / search::kIndexFile);
  for (const auto& [format, file] : extras) {
    if (!is_wanted(format)) remove(out / file.name);
  }

  spdlog::info("Found {} in {} in {:.1f} s:", counted(outputs.mentions, "mention", "mentions"),
               counted(outputs.listings, "listing", "listings"), stopwatch.elapsed().count());
  for (const tagging::MentionFile& file : files) spdlog::info("  {}", (out / file.name).string());
  return ExitStatus::done;
}

Action define_tag(CLI::App& command) {
  const auto request = std::make_shared<TagRequest>();
  add_tagging_options(command, request->tagging);
  add_share_option(command, "--min-confidence", request->options.min_confidence,
                   "Leave out the mentions that are less likely to be right");
  command
      .add_option("--format", request->formats, "Also write mentions.jsonl, attributes.csv or mentions.conll")
      ->type_name("NAME")
      ->delimiter(',')
      ->transform(CLI::IsMember({"jsonl", "columns", "conll"}, CLI::ignore_case));
  command.add_flag("--no-index", request->skips_index, "Do not write the index for `facetry search`");
  return [request] { return run_tag(*request); };
}

const CommandRegistration kTagCommand("tag",
                                      {"Find the values and the structure in each listing", define_tag});

}  // namespace
}  // namespace facetry
