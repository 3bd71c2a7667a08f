#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

namespace dd {

/// Makes the link that the link dialog describes.
class LinkForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Write *write READ write CONSTANT)

public:
    Write *write() const { return m_write; }
    /// Each end is an id, a ref or LABEL#REF. A `kind` that starts with "<" links them the other way round.
    Q_INVOKABLE void link(const QString &from, const QString &kind, const QString &to);

private:
    Write *m_write = new Write(this, {.undoable = true});
};

} // namespace dd
