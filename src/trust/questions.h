#pragma once

#include "trust/projection.h"

namespace dd {

/// The latest wording of the last comment among these that was sealed as a question, or null.
const Event *lastQuestionAmong(const Projection &projection, const Events &lines);
bool isQuestion(const Projection &projection, const Event &event);

} // namespace dd
