#include "project/attention.h"

#include "project/audiences.h"
#include "project/offer_groups.h"
#include "project/status.h"
#include "project/tag.h"

namespace facetry {

Attention attention_needed(const std::filesystem::path& project) {
  Project opened(Project::existing(project));
  const IdleAnswers idle = idle_answers(opened);
  Attention attention{idle.conflicts.size(), idle.unmatched.size(), {}};
  if (are_tags_stale(opened)) attention.stale_commands.emplace_back("tag");
  if (are_offer_groups_stale(opened)) attention.stale_commands.emplace_back("offers");
  if (are_audiences_stale(opened)) attention.stale_commands.emplace_back("audience");
  return attention;
}

}  // namespace facetry
