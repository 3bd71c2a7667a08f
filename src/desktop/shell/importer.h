#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/values.h"
#include "desktop/binding/write.h"
#include "service/importing/importing.h"

namespace dd {

struct ImportSample : Imported::Sample {
    Q_GADGET
    QML_VALUE_TYPE(importSample)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString state MEMBER state CONSTANT)
};

/// A column or a status of the file, and what it is taken for.
struct ImportMeaning {
    Q_GADGET
    QML_VALUE_TYPE(importMeaning)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    /// An example of a column's values, or how many issues have a status.
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    /// The id of one of the options, and its title.
    Q_PROPERTY(QString meaning MEMBER meaning CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)

public:
    QString name, detail, meaning, title;

    bool operator==(const ImportMeaning &) const = default;
};

/// Previews what a file from another tracker would bring, takes the person's word on its columns and
/// statuses, and imports it.
class Importer : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty previews nothing.
    Q_PROPERTY(QString file READ file WRITE setFile NOTIFY requestChanged)
    /// Whether to bring changes to earlier issues too.
    Q_PROPERTY(bool update READ updates WRITE setUpdates NOTIFY requestChanged)
    /// Why the file cannot be read.
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY previewChanged)
    /// The file's format and counts in a sentence. Empty while there is no preview.
    Q_PROPERTY(QString summary READ summary NOTIFY previewChanged)
    Q_PROPERTY(QList<dd::ImportSample> samples READ samples NOTIFY previewChanged)
    Q_PROPERTY(QList<dd::ImportMeaning> columns READ columns NOTIFY previewChanged)
    Q_PROPERTY(QList<dd::ImportMeaning> statuses READ statuses NOTIFY previewChanged)
    Q_PROPERTY(QList<dd::Choice> columnMeanings READ columnMeanings CONSTANT)
    Q_PROPERTY(QList<dd::Choice> statusMeanings READ statusMeanings CONSTANT)
    Q_PROPERTY(QStringList warnings READ warnings NOTIFY previewChanged)
    /// Whether the person must say which column has the titles.
    Q_PROPERTY(bool lacksTitles READ lacksTitles NOTIFY previewChanged)
    /// How many earlier issues the file would change.
    Q_PROPERTY(int differing READ differing NOTIFY previewChanged)
    /// False too until the preview is of what has been chosen.
    Q_PROPERTY(bool bringsIssues READ bringsIssues NOTIFY previewChanged)
    /// What is being done, while the file is read or imported.
    Q_PROPERTY(QString step READ step NOTIFY stepChanged)
    Q_PROPERTY(dd::Write *importing READ importing CONSTANT)

public:
    Importer();

    QString file() const { return m_request.file; }
    void setFile(const QString &file);
    bool updates() const { return m_request.update; }
    void setUpdates(bool updates);
    Q_INVOKABLE void chooseColumn(const QString &heading, const QString &meaning);
    Q_INVOKABLE void chooseStatus(const QString &name, const QString &meaning);

    Problem problem() const { return file().isEmpty() ? Problem() : m_preview.problem(); }
    QString summary() const;
    QList<ImportSample> samples() const;
    QList<ImportMeaning> columns() const;
    QList<ImportMeaning> statuses() const;
    static QList<Choice> columnMeanings();
    static QList<Choice> statusMeanings();
    QStringList warnings() const;
    bool lacksTitles() const { return !preview().hasTitles; }
    int differing() const { return preview().differing; }
    bool bringsIssues() const { return isCurrent() && preview().bringsAnything; }
    QString step() const;
    Write *importing() const { return m_importing; }
    Q_INVOKABLE void importFile();
    /// Stops an import that is under way, unless it has been written.
    Q_INVOKABLE void cancel();

Q_SIGNALS:
    void requestChanged();
    void previewChanged();
    void stepChanged();
    /// The import waits under that key of the inbox.
    void reviewRequested(const QString &entry, bool needsPerson);

protected:
    void follow() override;

private:
    using Preview = std::pair<ImportIssues, Imported>;

    bool isCurrent() const { return m_preview->first == m_request; }
    const Imported &preview() const;
    void takeStep(const QString &step);
    void takeChoices();

    ImportIssues m_request{.preview = true, .mayLackTitles = true};
    /// Meanings, by heading and by status.
    std::map<QString, QString> m_columns, m_statuses;
    QString m_step;
    Live<Preview> m_preview{[this] { Q_EMIT previewChanged(); }, 500};
    Write *m_importing = new Write(this, {});
};

} // namespace dd
