#include "formats/common/tolerate.hpp"

namespace diorama {

void forgive(const Failure& failure, std::string_view outcome, LoadContext& context) {
  Problem problem = failure.problem;
  const bool is_guarded = failure.fatal || failure.forbidden || problem.code == Problem::Code::over_limit;
  if (is_guarded || problem.code == Problem::Code::not_built) throw Failure{failure};
  problem.message.append("; ").append(outcome);
  context.warn(std::move(problem));
}

}  // namespace diorama
