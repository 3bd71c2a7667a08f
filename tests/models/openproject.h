#pragma once

#include "core/testing.h"
#include "desktop/binding/listmodel.h"
#include "desktop/binding/write.h"
#include "desktop/project/workspace.h"
#include "desktop/shell/navigation.h"

namespace dd::testing {

/// For testing controllers and models with no QML: a project that is open in a workspace as the person has
/// it, with the gatekeeper and the agent of `Gate` beside it.
class OpenProject : public Gate
{
protected:
    OpenProject();

    Project *project() const { return workspace.current(); }
    /// Runs the event loop until the condition holds. Throws if that takes too long.
    static void until(const std::function<bool()> &condition);
    /// Waits until the write is over, and returns its problem's text.
    static QString outcomeOf(const Write *write);
    /// Checks every later change to the model with Qt's tester, and fails the test on a reset.
    static void watch(ListModel *model);
    /// One role's value in every row, by the role's name in QML.
    static QStringList rolesOf(const ListModel *model, const char *role);

    Workspace workspace;
    Navigation navigation;
    /// What the toast would have said.
    QStringList notices;
};

} // namespace dd::testing
