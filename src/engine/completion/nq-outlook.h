#pragma once

/**
 * NqOutlook:
 * @NQ_OUTLOOK_UNDECIDED: the search was given up, which says nothing either way
 */
typedef enum
{
  NQ_OUTLOOK_COMPLETABLE,
  NQ_OUTLOOK_IMPOSSIBLE,
  NQ_OUTLOOK_UNDECIDED,
} NqOutlook;
