export { TablePage as default } from '../online/table/TablePage.tsx';
