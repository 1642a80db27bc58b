#ifndef LP_ELEPHANT_H
#define LP_ELEPHANT_H

/* The text of rules/elephant.yaml, which the build turns into C. */
extern const char lp_elephant_yaml[];

#endif
