#pragma once

#include "desktop/binding/write.h"

namespace dd {

/// A Write that QML names by its operation, with JSON for arguments, on the workspace's current project. It
/// is for a rare form, such as that for exporting; a test checks each name. Everything else calls a
/// controller's typed methods.
class Task : public dd::Write
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString operation MEMBER m_operation NOTIFY operationChanged)

public:
    Task() : Write(nullptr, {}) {}

    Q_INVOKABLE void run(const QVariantMap &arguments);

Q_SIGNALS:
    void operationChanged();
    void succeeded(const QVariantMap &reply);

private:
    QString m_operation;
};

} // namespace dd
