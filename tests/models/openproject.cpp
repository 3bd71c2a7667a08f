#include "models/openproject.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace dd::testing {

OpenProject::OpenProject()
{
    QObject::connect(&workspace, &Workspace::notice, [this](const QString &text) { notices << text; });
    QObject::connect(&workspace, &Workspace::failed,
                     [this](const Problem &problem) { notices << problem.text(); });
    workspace.setHome(ada.home);
    workspace.open(ada.clone);
    until([this] { return project() != nullptr; });
    navigation.setProject(project());
    navigation.begin({}, {});
    until([this] { return navigation.status()->isLoaded() && !workspace.isBusy(); });
}

void OpenProject::until(const std::function<bool()> &condition)
{
    if (!QTest::qWaitFor(condition, 20'000))
        throw std::runtime_error("gave up waiting");
}

QString OpenProject::outcomeOf(const Write *write)
{
    until([write] { return !write->isBusy(); });
    return write->problem().text();
}

void OpenProject::watch(ListModel *model)
{
    new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
    QObject::connect(model, &ListModel::modelReset, [] { ADD_FAILURE() << "a model was reset"; });
}

QStringList OpenProject::rolesOf(const ListModel *model, const char *role)
{
    const int number = model->roleNames().key(role, -1);
    if (number < 0)
        throw std::runtime_error(std::string("no role ") + role);
    QStringList values;
    for (int row = 0; row < model->count(); ++row)
        values << model->data(model->index(row), number).toString();
    return values;
}

} // namespace dd::testing
