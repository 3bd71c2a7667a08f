#pragma once

#include "demo/stage.h"

namespace dd {

/// The part of the demo's story in which a plan runs by itself. It ends eight hours before now, and returns
/// the ref of the order that is to be taken next.
QJsonValue playRunningPlan(Stage &stage);
/// An hour ago, an agent takes that order and asks about it, and another rewrites the order `other`.
void playQuestionAndProposal(Stage &stage, const QJsonValue &next, const QJsonValue &other);

} // namespace dd
