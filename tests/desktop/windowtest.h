#pragma once

#include <QObject>

namespace dd::testing {

/// The tests are defined by topic in the files beside this one.
class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void init();

    static void theMainJobByClicks_data(); // NOLINT(readability-identifier-naming): Qt Test's convention
    static void theMainJobByClicks();
    static void issuesAreCreatedReadCommentedAndMoved();
    static void otherWritersAppearWithoutDisturbingADraft();
    static void offlineIsPlainToSeeAndLosesNothing();
    static void theFirstRunOffersTheDemoAndExplainsABadFolder();
    static void samplesOpenAndScreenshotsAreSaved();
    static void rowsFollowAnyChangeWithoutAReset();
    static void aLargeProjectIsIndexedOnClosingAndOpensFromItsIndex();

    static void threeRequestsOnOneIssueAreEachAnswerableOnce();
    static void aClickNeverLandsOnARelayThatHasJustMoved();
    static void relaysAreEditedAskedAboutPickedAndWithdrawn();
    static void policyAsksForAnOverrideAndApprovesStatusChanges();
    static void aHiddenWindowSyncsAndNotifiesWithoutUntrustedText();
    static void peopleAreInvitedEnrolledAndRevoked();
    static void aKeyIsBackedUpLockedAndRestored();
    static void anEpiqBoardIsProtectedAfterAPreview();
    static void aSandboxKitIsMadeAndAClaimReleased();
    static void exposureIsDeclaredAndVandalismRepaired();

    static void codeIsLinkedReviewedAndRemarkedOn();
    static void aGrammarThatStallsLeavesPlainText();
    static void gitsQuestionsAreAskedAndASlowRepositoryDelaysNoOther();

    static void linksAreDrawnWalkedAndRemovedInTheGraph();
    static void aProjectIsStartedAndJoinedByInvitation();
    static void cardsAreDraggedSelectedFilteredAndUndone();
    static void boardsLanesAndGoalsAreManaged();
    static void anIssueIsEditedAndItsDraftOutlastsASyncAndARestart();
    static void noTextAnywhereLoadsAnything();
    static void thePastIsReplayedAndFiguresLeadToIssues();
    static void thePaletteImportsAndChecksAndTheLanguageChanges();
};

} // namespace dd::testing
