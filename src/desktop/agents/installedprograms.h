#pragma once

#include "desktop/binding/listmodel.h"

namespace dd {

/// The clients and the sandbox engine: whether each is on this machine, and how to get it if not.
class InstalledPrograms : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT

public:
    /// The key is its title. `detail` is its path, or what is missing.
    enum Role : std::uint16_t { InstalledRole = FirstRole, DetailRole };
    Q_ENUM(Role)

    Q_INVOKABLE void look();

    /// What to do about programs that are missing, in sentences.
    static QString adviceFor(const QStringList &missing);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Entry {
        QString title, detail;
        bool isInstalled = false;

        bool operator==(const Entry &) const = default;
    };
};

} // namespace dd
