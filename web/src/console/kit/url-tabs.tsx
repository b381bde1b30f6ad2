import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useSearchParams } from 'react-router-dom';

/** The tab that the URL names, or else the first, and the bar that switches it and drops the filters. */
export function useUrlTabs<Name extends string>(label: string, tabs: Record<Name, string>) {
  const [params, setParams] = useSearchParams();
  const names = Object.keys(tabs) as [Name, ...Name[]];
  const tab = names.find((name) => name === params.get('tab')) ?? names[0];
  const tabBar = (
    <Tabs
      aria-label={label}
      value={tab}
      onChange={(_, chosen: Name) => setParams({ tab: chosen })}
      variant="scrollable"
      scrollButtons={false}
      sx={{ boxShadow: ({ palette }) => `inset 0 -1px ${palette.divider}` }}
    >
      {names.map((name) => (
        <Tab key={name} value={name} label={tabs[name]} />
      ))}
    </Tabs>
  );
  return { tab, tabBar };
}
