#pragma once

#include <QStringList>

#include <span>
#include <string>

namespace dd {

/// An issue's criteria are the task-list items of its description, so that Epiq's users see them too. Those
/// in fenced code are not.
QStringList criteriaIn(std::string_view description);
/// The description without the lines of its criteria.
QString withoutCriteria(std::string_view description);
/// The description with these as a task list at its end.
std::string withCriteria(std::string_view description, std::span<const std::string> criteria);

} // namespace dd
