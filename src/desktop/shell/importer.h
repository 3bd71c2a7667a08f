#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/project/importing.h"

namespace dd {

struct ImportSample : Imported::Sample {
    Q_GADGET
    QML_VALUE_TYPE(importSample)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString state MEMBER state CONSTANT)
};

/// Previews what a file from another tracker would bring, and imports it.
class Importer : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty previews nothing.
    Q_PROPERTY(QString file MEMBER m_file NOTIFY fileChanged)
    /// Why the file cannot be read.
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY previewChanged)
    /// The file's format and counts in a sentence. Empty while there is no preview.
    Q_PROPERTY(QString summary READ summary NOTIFY previewChanged)
    Q_PROPERTY(QList<dd::ImportSample> samples READ samples NOTIFY previewChanged)
    Q_PROPERTY(QString warnings READ warnings NOTIFY previewChanged)
    Q_PROPERTY(bool bringsIssues READ bringsIssues NOTIFY previewChanged)
    Q_PROPERTY(dd::Write *importing READ importing CONSTANT)

public:
    Importer();

    Problem problem() const { return m_file.isEmpty() ? Problem() : m_preview.problem(); }
    QString summary() const;
    QList<ImportSample> samples() const;
    QString warnings() const { return preview().warnings.join(u' '); }
    bool bringsIssues() const { return preview().created > 0; }
    Write *importing() const { return m_importing; }
    Q_INVOKABLE void importFile();

Q_SIGNALS:
    void fileChanged();
    void previewChanged();

protected:
    void follow() override;

private:
    Imported preview() const { return m_file.isEmpty() || problem() != Problem() ? Imported() : *m_preview; }

    QString m_file;
    Live<Imported> m_preview{[this] { Q_EMIT previewChanged(); }, 500};
    Write *m_importing = new Write(this, {});
};

} // namespace dd
