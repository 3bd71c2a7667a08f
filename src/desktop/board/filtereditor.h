#pragma once

#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// Takes the navigation's query apart into terms such as `tag:bug`, and adds and removes them.
class FilterEditor : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// As they are typed. Plain words are left out.
    Q_PROPERTY(QList<QString> terms READ terms NOTIFY termsChanged)

public:
    enum Field : std::uint8_t { Tag, Assignee, Goal, State };
    Q_ENUM(Field)

    QStringList terms() const { return m_terms; }

    Q_INVOKABLE void add(dd::FilterEditor::Field field, const QString &value);
    /// By its place among `terms`.
    Q_INVOKABLE void remove(int term);

Q_SIGNALS:
    void termsChanged();

protected:
    void attach() override;

private:
    void findTerms();

    QStringList m_terms;
};

} // namespace dd
